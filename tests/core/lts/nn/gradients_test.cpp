#include "core/lts/nn/adam.h"
#include "core/lts/nn/decoder.h"
#include "core/lts/nn/objective.h"
#include "tests/support/checks.h"
#include "tests/support/made_up.h"
#include "tests/support/tensors.h"

using namespace mps;

namespace {

Tensor tracked(const Tensor& values) {
    return values.detach().to(at::kFloat).clone().requires_grad_();
}

Tensor normalised(const NormLayer& layer, const Tensor& input) {
    if (layer.kind == NormLayer::Kind::Layer)
        return at::prelu(at::layer_norm(input, {input.size(1)}, layer.gain, layer.bias), layer.slope);
    return at::prelu(at::batch_norm(input, layer.gain, layer.bias, {}, {}, true, 0, NormLayer::stabiliser, false),
                     layer.slope);
}

/// The decoder in stock operators, for autograd.
Tensor decode(NamedTensors& weights, const Tensor& encoding) {
    const auto layer = [&](NormLayer::Kind kind, const std::string& name) {
        return NormLayer{kind, weights[name + "_gain"], weights[name + "_bias"], weights[name + "_slope"]};
    };
    const Tensor hidden = normalised(layer(NormLayer::Kind::Layer, "decoder/first"), encoding);
    const Tensor block =
        normalised(layer(NormLayer::Kind::Batch, "decoder/second"), hidden.mm(weights["decoder/block"]));
    return (hidden + block).mm(weights["decoder/output"]) + weights["decoder/output_bias"];
}

} // namespace

class GradientsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { at::manual_seed(1); }

    void normLayersMatchAutograd_data() {
        QTest::addColumn<bool>("isFused");
        QTest::addColumn<bool>("byRow");
        QTest::addColumn<bool>("isBFloat16");
        for (int choice = 0; choice < 8; ++choice)
            QTest::addRow("%d", choice) << (choice % 2 == 1) << (choice / 2 % 2 == 1) << (choice >= 4);
    }

    void normLayersMatchAutograd() {
        QFETCH(const bool, isFused);
        QFETCH(const bool, byRow);
        QFETCH(const bool, isBFloat16);
        const at::ScalarType type = isBFloat16 ? at::kBFloat16 : at::kFloat;
        const double tolerance = isBFloat16 ? 2e-2 : 1e-4;
        const auto forward = isFused ? fused::forward : stock::forward;
        const NormLayer layer{byRow ? NormLayer::Kind::Layer : NormLayer::Kind::Batch,
                              at::rand(37) + 0.5,
                              at::randn(37),
                              at::full({1}, 0.25),
                              0.4,
                              9};
        const Tensor input = (at::randn({150, 37}) * 2 + 3).to(type);
        const Tensor residual = at::randn({150, 37}).to(type);
        const Tensor gradient = at::randn({150, 37}).to(type);
        const Tensor mask = (forward(layer, input, {}, nullptr).output != 0) / 0.6;
        CHECK_NEAR(mask.mean().item<double>(), 1, 0.04);

        const NormLayer reference{layer.kind, tracked(layer.gain), tracked(layer.bias), tracked(layer.slope)};
        const Tensor trackedInput = tracked(input);
        const Tensor expected = normalised(reference, trackedInput) * mask + residual;
        expected.backward(gradient.to(at::kFloat));
        const NormOutput actual = forward(layer, input, residual, nullptr);
        const NormGradients gradients =
            (isFused ? fused::backward : stock::backward)(layer, input, actual.moments, gradient);
        CHECK_NEAR(errorBetween(actual.output, expected), 0, tolerance);
        CHECK_NEAR(errorBetween(gradients.input, trackedInput.grad()), 0, tolerance);
        CHECK_NEAR(errorBetween(gradients.gain, reference.gain.grad()), 0, tolerance);
        CHECK_NEAR(errorBetween(gradients.bias, reference.bias.grad()), 0, tolerance);
        CHECK_NEAR(errorBetween(gradients.slope, reference.slope.grad()), 0, tolerance);
    }

    void theWholeNetworkMatchesAutograd_data() {
        QTest::addColumn<bool>("isMultiLabel");
        QTest::addColumn<bool>("hopsLast");
        QTest::newRow("one label") << false << false;
        QTest::newRow("several") << true << false;
        QTest::newRow("first hop last") << false << true;
    }

    void theWholeNetworkMatchesAutograd() {
        QFETCH(const bool, isMultiLabel);
        QFETCH(const bool, hopsLast);
        const Graph graph = randomGraph(1);
        const Labels labels = randomLabels(40, 3, 1);
        RunSettings settings = quickSettings(Preset::Paper);
        settings.hops = 3;
        TrainingTask task = taskOn(graph, labels, settings);
        if (isMultiLabel)
            task.labels.ofNode[task.split.train[0]] = {0, 2};
        TestNetwork network(task);
        PathEncoder encoder(network.context);
        Decoder decoder(network.parameters, 32, 3);
        const PathMix mix{candidatesNamed(graph.schema(), task.candidates, "I IT IB IBIT I[cite]IT ITIT"),
                          {0.1, 0.2, 0.3, 0.15, 0.05, 0.2}};
        const Rows rows(task.split.train, at::kCPU);
        const Tensor scales = at::rand({6, rows.onDevice.size(0)}).clamp_min(hopsLast ? 1 : 0);
        Random random(1);
        NamedTensors gradients;
        const PathEncoder::Trace encoded = encoder.forward(mix, rows, {hopsLast ? Tensor() : scales});
        QCOMPARE(encoded.stacks.size(), hopsLast ? 3U : 1U);
        const Decoder::Trace decoded = decoder.forward(encoded.encoding, 0, random);
        const Objective::Loss loss =
            Objective(task.labels, at::kCPU).lossAndGradient(decoded.logits, rows.onDevice, 0.1);
        encoder.backward(encoded, rows, Decoder::backward(decoded, loss.gradient, gradients), 1, gradients);

        NamedTensors weights;
        for (const auto& [name, value] : network.parameters.values)
            weights[name] = tracked(value);
        Tensor encoding = at::zeros({1});
        for (int i = 0; i < 6; ++i) {
            const MetaPath& path = task.candidates[mix.paths[i]];
            const int type = endType(graph.schema(), path);
            const Tensor features = densePathMatrix(graph, path)
                                        .mm(type == 2 ? weights["table/2"] : denseFeatures(graph, type))
                                        .index_select(0, rows.onDevice);
            encoding = encoding +
                       mix.weights[i] *
                           (features * scales[i].unsqueeze(1)).mm(weights["encoder/" + std::to_string(mix.paths[i])]);
        }
        const Tensor marks = at::zeros({rows.onDevice.size(0), 3});
        for (int row = 0; row < std::ssize(rows.host); ++row)
            for (const int label : task.labels.ofNode[rows.host[row]])
                marks[row][label] = 1;
        const Tensor logits = decode(weights, encoding);
        const Tensor expected = isMultiLabel
                                    ? at::binary_cross_entropy_with_logits(logits, marks * 0.9 + 0.05)
                                    : at::cross_entropy_loss(logits, marks, {}, at::Reduction::Mean, -100, 0.1);
        expected.backward();
        CHECK_NEAR(errorBetween(loss.value, expected), 0, 1e-5);
        QCOMPARE(gradients.size(), weights.size() - 2); // All but the running statistics.
        for (const auto& [name, gradient] : gradients)
            QVERIFY2(errorBetween(gradient, weights[name].grad()) < 1e-3, name.c_str());
    }

    void bagsStepAgainstTheirGradientAndLeaveOtherRowsAtZero() {
        const Graph graph = randomGraph(1);
        const TrainingTask task = taskOn(graph, randomLabels(40, 3, 1), quickSettings(Preset::Recommended));
        TestNetwork network(task);
        PathEncoder encoder(network.context);
        const PathMix mix{candidatesNamed(graph.schema(), task.candidates, "IT"), {1}};
        const Rows rows(std::vector{3, 4, 9}, at::kCPU);
        const Tensor bags = unitRows(tensorOf(graph.adjacency(2))).index_select(0, rows.onDevice);
        const Tensor atEncoding = at::randn({3, 32});
        NamedTensors unused;
        encoder.backward(encoder.forward(mix, rows), rows, atEncoding, 0.5, unused);
        const Tensor weights = network.parameters.values.at(encoder.weightNames(mix.paths).front());
        // Adagrad's first step has the root mean square of its rate.
        const Tensor expected =
            -0.5 * task.settings.tableRate * std::sqrt(8) * unitRows(bags.t().mm(atEncoding.mm(weights.t())));
        CHECK_NEAR(errorBetween(network.parameters.values.at("bag/2"), expected), 0, 1e-3);
        CHECK_NEAR(errorBetween(encoder.forward(mix, rows).encoding, bags.mm(expected).mm(weights)), 0, 1e-3);
    }

    void adamMatchesTwoHandWorkedSteps() {
        NamedTensors weights{{"moved", at::ones(1)}, {"idle", at::ones(1)}};
        Adam adam;
        adam.step(weights, {{"moved", at::full({1}, 2.0)}}, 0.1, 0);
        CHECK_NEAR(weights["moved"].item<double>(), 0.9, 1e-6);
        adam.step(weights, {{"moved", at::full({1}, -1.0)}}, 0.1, 0);
        CHECK_NEAR(weights["moved"].item<double>(), 0.9 - 0.1 * (0.08 / 0.19) / std::sqrt(0.004996 / 0.001999), 1e-5);
        QCOMPARE(weights["idle"].item<double>(), 1);
    }
};

MPS_TEST_MAIN(GradientsTest)
#include "gradients_test.moc"
