#include "core/lts/nn/adagrad.h"
#include "core/lts/nn/fixed_point_product.h"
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

    void copyingRowsMatchesStockOperatorsAndRepeatsItsMask() {
        const Tensor source = at::randn({50, 21});
        const Tensor rows = at::randint(50, {200}, at::kInt);
        const Tensor scales = at::rand(200) * (at::rand(200) > 0.2);
        const Tensor expected = source.index_select(0, rows) * scales.unsqueeze(1);
        for (const auto copy : {fused::copyRows, stock::copyRows}) {
            const Tensor wide = at::zeros({200, 40}, at::kBFloat16);
            copy({.rows = rows, .scales = scales}, source, wide.narrow(1, 3, 21));
            CHECK_NEAR(errorBetween(wide.narrow(1, 3, 21), expected), 0, 5e-3);
            QCOMPARE(wide.narrow(1, 24, 16).count_nonzero().item<int>(), 0);

            const Tensor mask = at::empty({200, 21});
            const Tensor thinned = at::empty({200, 21});
            copy({.dropout = 0.25, .dropoutSeed = 5}, at::ones({200, 21}), mask);
            copy({.rows = rows, .scales = scales, .dropout = 0.25, .dropoutSeed = 5}, source, thinned);
            CHECK_NEAR((mask == 0).sum().item<double>() / 4200, 0.25, 0.03);
            CHECK_NEAR(errorBetween(thinned, expected * mask), 0, 1e-6);

            const Tensor places = at::randperm(80, at::kInt).narrow(0, 0, 50);
            const Tensor sum = at::ones({80, 21});
            copy({.scale = 2, .targetRows = places, .adds = true}, source, sum);
            CHECK_NEAR(errorBetween(sum, at::ones({80, 21}).index_add_(0, places, source, 2)), 0, 1e-6);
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
        for (const auto copy : {fused::copyRows, stock::copyRows}) {
            const Tensor target = at::ones({150, 19});
            copy({.links = &whole, .adds = true}, source, target);
            CHECK_NEAR(errorBetween(target, expected + 1), 0, 1e-6);
            copy({.links = &whole, .makesUnitLength = true}, source, target);
            CHECK_NEAR(errorBetween(target, unitRows(expected) * (expected.norm(2, {1}, true) > 1)), 0, 1e-6);
        }
        RowLinks links(whole, chosen);
        CHECK_NEAR(errorBetween(links.toAll * source, part.mm(source.to(at::kFloat))), 0, 1e-6);
        const Tensor gradient = at::randn({7, 19});
        const Tensor back = at::zeros({300, 19}).index_add_(0, links.neighbours(), links.fromNeighbours() * gradient);
        CHECK_NEAR(errorBetween(back, part.t().mm(gradient)), 0, 1e-6);
    }

    void adagradOnSomeRowsMatchesAdagradOnAll() {
        const RowAdagrad some{at::randn({200, 13}), at::zeros(200), 0.1, 1e-3};
        const RowAdagrad all{some.table.clone(), at::zeros(200), 0.1, 1e-3};
        for (int step = 0; step < 3; ++step) {
            const Tensor rows = at::randperm(200, at::kInt).narrow(0, 0, 130);
            const Tensor gradient = at::randn({130, 13});
            some.stepRows(rows, gradient);
            all.stepAll(at::zeros({200, 13}).index_add_(0, rows, gradient));
        }
        CHECK_NEAR(errorBetween(some.table, all.table), 0, 1e-6);
    }

    void aWeightedSumMatchesStockOperators() {
        const Tensor terms = at::randn({2, 130, 9}).to(at::kBFloat16);
        CHECK_NEAR(errorBetween(weightedSum(terms.unbind(), {0.25, -2}), terms[0].to(at::kFloat) / 4 - 2 * terms[1]), 0,
                   4e-3);
    }
};

MPS_TEST_MAIN(KernelsTest)
#include "kernels_test.moc"
