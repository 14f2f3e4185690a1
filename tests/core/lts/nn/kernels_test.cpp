#include "core/compute/fixed_point_product.h"
#include "core/compute/product.h"
#include "core/compute/row_copy.h"
#include "core/lts/nn/adagrad.h"
#include "core/lts/nn/objective.h"
#include "core/lts/nn/weighted_sum.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"
#include "tests/support/tensors.h"

using namespace mps;

class KernelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { at::manual_seed(1); }

    /// The three layouts are those of a forward pass and of its two gradients.
    void fixedPointProductsMatchFloatOnes() {
        if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma"))
            QSKIP("This CPU never uses them.");
        Random random(1);
        const std::array sizes{1, 2, 5, 16, 97, 257, 512, 1031};
        const auto factor = [](int rows, int columns, bool isTurned) {
            return isTurned ? at::randn({columns, rows}).t() : at::randn({rows, columns});
        };
        for (int round = 0; round < 90; ++round) {
            const int rows = sizes[random.below(6)];
            const int length = sizes[random.below(8)];
            const int columns = sizes[random.below(6)];
            const at::ScalarType type = round % 2 == 0 ? at::kFloat : at::kBFloat16;
            // Rows and columns of very different sizes must not cost each other any digits.
            const Tensor rowSizes = (at::randn({rows, 1}) * 5).exp();
            const Tensor columnSizes = (at::randn({1, columns}) * 5).exp();
            const Tensor left = factor(rows, length, round % 3 == 1).mul_(rowSizes).to(type);
            const Tensor right = factor(length, columns, round % 3 == 2).mul_(columnSizes).to(type);
            const Tensor result = rowSizes * columnSizes;
            const bool adds = random.chance(0.5);
            const Tensor expected = left.to(at::kDouble).mm(right.to(at::kDouble)) + (adds ? 1 : 0) * result;
            fixedPointProduct(result, left, right, adds);
            CHECK_NEAR(((result - expected) / rowSizes / columnSizes).abs().max().item<double>(), 0,
                       5e-3 * std::sqrt(length));
        }

        const Tensor result = at::empty({3, 3});
        const Tensor left = at::ones({3, 2000});
        left[1].zero_();
        left[2][7] = NAN;
        fixedPointProduct(result, left, -at::ones({2000, 3}), false);
        CHECK_NEAR(result[0][0].item<double>(), -2000, 0.01); // The greatest sum does not overflow.
        QCOMPARE(result[1][0].item<double>(), 0);
        QVERIFY(result[2].isnan().all().item<bool>());
    }

    void productsOfBFloat16AreSummedInFloat32() {
        Random random(1);
        const std::array sizes{1, 2, 5, 16, 97, 257, 512, 1031};
        const auto factor = [](int rows, int columns, bool isTurned) {
            const Tensor wider = at::randn({isTurned ? columns : rows, (isTurned ? rows : columns) + 3}, at::kBFloat16);
            return isTurned ? wider.narrow(1, 1, rows).t() : wider.narrow(1, 1, columns);
        };
        // Rounding the sums to bfloat16 would cost 2e-3.
        const double tolerance = cpuProducts() == CpuProducts::FixedPoint ? 2e-3 : 1e-5;
        for (int round = 0; round < 120; ++round) {
            const int length = sizes[random.below(8)];
            const Tensor left = factor(sizes[random.below(8)], length, round % 3 == 1);
            const Tensor right = factor(length, sizes[random.below(8)], round % 3 == 2);
            const Tensor expected = left.to(at::kDouble).mm(right.to(at::kDouble));
            const auto gap = [&](const Tensor& actual) { return actual.sub(expected).abs().max().item<double>(); };
            CHECK_NEAR(gap(product(left, right, at::kFloat)), 0, 3 * tolerance * std::sqrt(length));
            const Tensor sum = at::ones(expected.sizes(), at::kBFloat16);
            addProduct(sum, left, right);
            CHECK_NEAR(errorBetween(sum, expected + 1), 0, 2e-2);
        }
    }

    void aMaskDropsItsShareIndependentlyAndFollowsItsSeed() {
        Dropout dropout(0.25, at::kCPU);
        const Tensor mask = dropout.mask(4000, 64, 5);
        CHECK_NEAR((mask == 0).sum().item<double>() / 256'000, 0.25, 0.02);
        CHECK_NEAR(mask.mean().item<double>(), 1, 0.03);
        CHECK_NEAR((at::corrcoef(mask.t()) - at::eye(64)).abs().max().item<double>(), 0, 0.07);
        QVERIFY(!dropout.mask(4000, 64, 6).equal(mask));
        // The pattern's growth changes no mask.
        QVERIFY(dropout.mask(200'000, 64, 5).narrow(0, 0, 4000).equal(mask));
        QVERIFY(!Dropout(0, at::kCPU).mask(3, 3, 5).defined());
    }

    void copyingRowsMatchesStockOperators() {
        const Tensor source = at::randn({50, 21});
        const Tensor rows = at::randint(50, {200}, at::kInt);
        const Tensor scales = at::rand(200) * (at::rand(200) > 0.2);
        const Tensor expected = source.index_select(0, rows) * scales.unsqueeze(1);
        const Tensor wide = at::zeros({200, 40}, at::kBFloat16);
        copyRows({.rows = rows, .scales = scales}, source, wide.narrow(1, 3, 21));
        CHECK_NEAR(errorBetween(wide.narrow(1, 3, 21), expected), 0, 5e-3);
        QCOMPARE(wide.narrow(1, 24, 16).count_nonzero().item<int>(), 0);

        const Tensor mask = Dropout(0.25, at::kCPU).mask(200, 21, 5);
        const Tensor thinned = at::empty({200, 21});
        copyRows({.rows = rows, .scales = scales, .mask = mask}, source, thinned);
        CHECK_NEAR(errorBetween(thinned, expected * mask), 0, 1e-6);

        const Tensor places = at::randperm(80, at::kInt).narrow(0, 0, 50);
        const Tensor sum = at::ones({80, 21});
        copyRows({.scale = 2, .targetRows = places, .adds = true}, source, sum);
        CHECK_NEAR(errorBetween(sum, at::ones({80, 21}).index_add_(0, places, source, 2)), 0, 1e-6);

        for (const double density : {0.02, 0.9}) { // Short rows are summed in registers.
            Random random(1);
            const SparseMatrix links = randomSparse(70, 50, density, random);
            const Tensor values = at::randn({50, 128});
            CHECK_NEAR(errorBetween(SparseOperator(links, at::kCPU) * values, tensorOf(links).mm(values)), 0, 1e-5);
        }
    }

    void sumsOverLinksMatchADenseProductBothWays() {
        Random random(1);
        const SparseMatrix matrix = randomSparse(150, 300, 0.005, random);
        const SparseOperator whole(matrix, at::kCPU);
        const std::vector chosen{149, 3, 3, 70, 0, 22, 81};
        const Tensor dense = tensorOf(matrix);
        const Tensor part = dense.index_select(0, upload<int>(chosen, at::kCPU));
        const Tensor source = (at::randn({300, 19}) * 0.25).to(at::kBFloat16);
        const Tensor expected = dense.mm(source.to(at::kFloat));
        const Tensor target = at::ones({150, 19});
        copyRows({.links = &whole, .adds = true}, source, target);
        CHECK_NEAR(errorBetween(target, expected + 1), 0, 1e-6);
        const Tensor unit = unitRows(expected) * (expected.norm(2, {1}, true) > 1);
        CHECK_NEAR(errorBetween(whole.times(source, at::kFloat, /*makesUnitLength=*/true), unit), 0, 1e-6);
        CHECK_NEAR(errorBetween(unitLongRows(expected), unit), 0, 1e-6);
        RowLinks links(whole, chosen);
        CHECK_NEAR(errorBetween(links.toAll * source, part.mm(source.to(at::kFloat))), 0, 1e-6);
        const Tensor gradient = at::randn({7, 19});
        const Tensor back = at::zeros({300, 19}).index_add_(0, links.neighbours(), links.fromNeighbours() * gradient);
        CHECK_NEAR(errorBetween(back, part.t().mm(gradient)), 0, 1e-6);
    }

    void adagradOnSomeRowsMatchesItsFormulaOnAll() {
        const Tensor table = at::randn({200, 13});
        const Tensor squares = at::zeros({200, 1});
        const RowAdagrad fused(table.clone(), at::zeros(200), 0.1, 1);
        const RowAdagrad stock(table.clone(), squares.clone(), 0.1, 1);
        for (int step = 0; step < 3; ++step) {
            const Tensor rows = at::randperm(200, at::kInt).narrow(0, 0, 130);
            const Tensor gradient = at::randn({130, 13});
            fused.stepOnCpu(rows, gradient);
            stock.stepOnGpu(rows, gradient);
            const Tensor whole = at::zeros({200, 13}).index_add_(0, rows, gradient);
            table.sub_(0.1 * whole / (squares.add_(whole.square().mean(1, true)) + 1e-6).sqrt());
        }
        CHECK_NEAR(errorBetween(fused.table, table), 0, 1e-6);
        CHECK_NEAR(errorBetween(stock.table, table), 0, 1e-6);
    }

    void agreementCountsEachLabelOfEachRow() {
        const Tensor nodes = at::arange(3);
        const Objective several({{"a", "b", "c"}, {{0, 1}, {1}, {2}}}, at::kCPU);
        const Tensor marks = at::tensor({1.F, 0.F, 0.F, 0.F, 1.F, 1.F, 0.F, 0.F, 1.F}).view({1, 3, 3});
        QCOMPARE(several.agreementOf(marks, nodes).microF1().item<double>(), 0.75);
        QCOMPARE(several.agreementOf(marks, nodes).rowScores(0), (RowScores{66, 66, 100}));
        const Objective::Agreement single = Objective({{"a", "b"}, {{0}, {1}, {1}}}, at::kCPU)
                                                .agreementOf(at::tensor({0, 1, 1, 0, 0, 1}).view({2, 3, 1}), nodes);
        QCOMPARE(download<double>(single.microF1()), (std::vector{1.0, 2.0 / 3}));
        QCOMPARE(single.rowScores(1), (RowScores{100, 0, 100}));
    }

    void aWeightedSumMatchesStockOperators() {
        const Tensor terms = at::randn({2, 130, 9}).to(at::kBFloat16);
        CHECK_NEAR(errorBetween(weightedSum(terms.unbind(), at::tensor({0.25F, -2.0F})),
                                terms[0].to(at::kFloat) / 4 - 2 * terms[1]),
                   0, 4e-3);
    }
};

MPS_TEST_MAIN(KernelsTest)
#include "kernels_test.moc"
