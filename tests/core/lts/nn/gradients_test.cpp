#include "core/compute/adam.h"
#include "core/lts/nn/decoder.h"
#include "core/lts/nn/gpu_encoder.h"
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
Tensor decode(NamedTensors& weights, const Tensor& encoding, const Decoder::Trace& masks) {
    const auto through = [&](const NormLayer& own, const std::string& name, const Tensor& input) {
        return own.mask *
               normalised({own.kind, weights[name + "_gain"], weights[name + "_bias"], weights[name + "_slope"]},
                          input);
    };
    const Tensor hidden = through(masks.first, "decoder/first", encoding);
    const Tensor block = through(masks.second, "decoder/second", hidden.mm(weights["decoder/block"]));
    return (hidden + block).mm(weights["decoder/output"]) + weights["decoder/output_bias"];
}

/// One training step with a preset's noise, and the same by autograd from dense matrices.
struct Comparison {
    Comparison(const TrainingTask& ownTask, bool isBatched, bool hidesPaths, const ComputeDevice& device = {})
        : task(ownTask), network(task, device), rows(task.split.train, at::kCPU) {
        const Schema& schema = task.graph.schema();
        const std::unique_ptr<PathEncoder> encoder =
            isBatched ? std::make_unique<GpuEncoder>(network.context) : PathEncoder::make(network.context);
        Decoder decoder(network.parameters, network.context.placement, task.settings, 3);
        mix = {candidatesNamed(schema, task.candidates, "I IT IB IBIT I[cite]IT ITIT IBI"),
               {0.1, 0.2, 0.2, 0.15, 0.05, 0.2, 0.1}};
        if (isStandardised())
            network.parameters.values["bag/2"] = at::randn({schema.types[2].count, task.settings.tableWidth});
        scales = at::rand({7, std::ssize(rows.host)}).clamp_min(hidesPaths ? 0 : 1);
        Rows ownRows(rows.host, at::kCPU);
        if (isBatched)
            ownRows.onDevice = rows.onDevice.to(at::kLong);
        const PathEncoder::Encoded encoded =
            encoder->forward(mix, ownRows, {hidesPaths ? download<float>(scales) : std::vector<float>(), 5});
        for (const auto& [name, value] : network.parameters.values)
            weights[name] = tracked(value);
        Random random(1);
        decoded = decoder.forward(encoded.encoding, decoder.drawMasks(encoded.encoding, random));
        const Objective::Loss loss =
            Objective(task.labels, at::kCPU).lossAndGradient(decoded.logits, rows.onDevice, 0.1);
        encoded.backward(Decoder::backward(decoded, loss.gradient, gradients), 1, gradients);
        actualLoss = loss.value;
        expectedLoss = lossByAutograd();
        expectedLoss.backward();
    }

    [[nodiscard]] bool isStandardised() const { return task.settings.pathInputs == PathInputs::Standardised; }

    /// Of every target. Fixed standardised features have tests of their own, and no gradient.
    Tensor featuresOf(const MetaPath& path) {
        const int type = endType(task.graph.schema(), path);
        if (!isStandardised())
            return densePathMatrix(task.graph, path)
                .mm(type == 2 ? weights["table/2"] : denseFeatures(task.graph, type));
        const PathLayout layout = network.context.layout();
        if (layout.isLearnt(path))
            return unitRows(tensorOf(task.graph.adjacency(path.front()))).mm(weights["bag/2"]);
        const TestNetwork exact(task);
        Tensor values = standardisedInputs(exact.context)->fixedValues(path);
        if (layout.stopsAtNeighbours(path))
            values = unitLongRows(densePathMatrix(task.graph, {path.front()}).mm(values));
        return layout.labelWidth(path) > 0 ? at::cat({values, LabelFeatures(exact.context).of(path)}, 1) : values;
    }

    Tensor lossByAutograd() {
        const int64_t count = std::ssize(rows.host);
        const Tensor mask = Dropout(task.settings.featureDropout, at::kCPU).mask(count, 2000, 5);
        Tensor encoding = at::zeros({1});
        int64_t column = 0;
        for (const bool learnt : {true, false}) {
            for (int i = 0; i < std::ssize(mix.paths); ++i) {
                if (network.context.layout().isLearnt(task.candidates[mix.paths[i]]) != learnt)
                    continue;
                Tensor features = featuresOf(task.candidates[mix.paths[i]]).index_select(0, rows.onDevice);
                if (mask.defined())
                    features = features * mask.narrow(1, column, features.size(1));
                column += features.size(1);
                encoding =
                    encoding +
                    mix.weights[i] *
                        (features * scales[i].unsqueeze(1)).mm(weights["encoder/" + std::to_string(mix.paths[i])]);
            }
        }
        const Tensor marks = at::zeros({count, 3});
        for (int row = 0; row < count; ++row)
            for (const int label : task.labels.ofNode[rows.host[row]])
                marks[row][label] = 1;
        const Tensor logits = decode(weights, encoding, decoded);
        return task.labels.isMultiLabel() ? at::binary_cross_entropy_with_logits(logits, marks * 0.9 + 0.05)
                                          : at::cross_entropy_loss(logits, marks, {}, at::Reduction::Mean, -100, 0.1);
    }

    const TrainingTask& task;
    TestNetwork network;
    Rows rows;
    PathMix mix;
    Tensor scales;
    NamedTensors weights; ///< As they were before the step.
    NamedTensors gradients;
    Decoder::Trace decoded;
    Tensor actualLoss;
    Tensor expectedLoss;
};

TrainingTask threeHopTask(const Graph& graph, Preset preset) {
    RunSettings settings = quickSettings(preset);
    settings.hops = 3;
    return taskOn(graph, randomLabels(40, 3, 1), settings);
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
        const Tensor mask = Dropout(0.4, at::kCPU).mask(150, 37, 9);
        NormLayer layer{.kind = byRow ? NormLayer::Kind::Layer : NormLayer::Kind::Batch,
                        .gain = at::rand(37) + 0.5,
                        .bias = at::randn(37),
                        .slope = at::full({1}, 0.25),
                        .mask = mask,
                        .type = type,
                        .runningMean = at::zeros(37),
                        .runningVariance = at::ones(37)};
        const auto forward = isFused ? cpu::forward : gpu::forward;
        const Tensor input = (at::randn({150, 37}) * 2 + 3).to(type);
        const Tensor residual = at::randn({150, 37}).to(type);
        const Tensor gradient = at::randn({150, 37}).to(type);

        const NormLayer reference{layer.kind, tracked(layer.gain), tracked(layer.bias), tracked(layer.slope)};
        const Tensor trackedInput = tracked(input);
        const Tensor expected = normalised(reference, trackedInput) * mask + residual;
        expected.backward(gradient.to(at::kFloat));
        const NormOutput actual = forward(layer, input, residual);
        const NormGradients gradients = (isFused ? cpu::backward : gpu::backward)(layer, actual.trace, gradient);
        CHECK_NEAR(errorBetween(actual.output, expected), 0, tolerance);
        CHECK_NEAR(errorBetween(gradients.input, trackedInput.grad()), 0, tolerance);
        CHECK_NEAR(errorBetween(gradients.gain, reference.gain.grad()), 0, tolerance);
        CHECK_NEAR(errorBetween(gradients.bias, reference.bias.grad()), 0, tolerance);
        CHECK_NEAR(errorBetween(gradients.slope, reference.slope.grad()), 0, tolerance);
        if (byRow)
            return;

        const Tensor wide = input.to(at::kFloat);
        CHECK_NEAR(errorBetween(layer.runningMean, 0.1 * wide.mean(0)), 0, 1e-4);
        CHECK_NEAR(errorBetween(layer.runningVariance, 0.9 + 0.1 * wide.var(0, true)), 0, 1e-4);
        layer.kind = NormLayer::Kind::FrozenBatch;
        const Tensor frozen =
            (wide - layer.runningMean) / (layer.runningVariance + 1e-5).sqrt() * layer.gain + layer.bias;
        CHECK_NEAR(errorBetween(forward(layer, input, {}).output, at::prelu(frozen, layer.slope) * mask), 0, tolerance);
    }

    void theWholeNetworkMatchesAutograd_data() {
        QTest::addColumn<bool>("isPaper");
        QTest::addColumn<bool>("isBatched");
        QTest::addColumn<bool>("isMultiLabel");
        QTest::addColumn<bool>("hidesPaths"); // Without, the CPU takes the paper's first hops last.
        for (int choice = 0; choice < 16; ++choice)
            QTest::addRow("%d", choice) << (choice % 2 == 1) << (choice / 2 % 2 == 1) << (choice / 4 % 2 == 1)
                                        << (choice >= 8);
    }

    void theWholeNetworkMatchesAutograd() {
        QFETCH(const bool, isPaper);
        QFETCH(const bool, isBatched);
        QFETCH(const bool, isMultiLabel);
        QFETCH(const bool, hidesPaths);
        const Graph graph = randomGraph(1);
        TrainingTask task = threeHopTask(graph, isPaper ? Preset::Paper : Preset::Recommended);
        if (isMultiLabel)
            task.labels.ofNode[task.split.train[0]] = {0, 2};
        Comparison step(task, isBatched, hidesPaths);
        CHECK_NEAR(errorBetween(step.actualLoss, step.expectedLoss), 0, 1e-5);
        for (const auto& [name, weight] : step.weights)
            if (weight.grad().defined() && name != "bag/2")
                QVERIFY2(errorBetween(step.gradients.at(name), weight.grad()) < 1e-3, name.c_str());
        QCOMPARE(step.gradients.size(), isPaper ? 17U : 16U);
        if (isPaper)
            return;
        // The bags step themselves.
        const Tensor gradient = step.weights["bag/2"].grad();
        const Tensor sizes =
            (gradient.square().mean(1, true) + std::pow(1e-3 / static_cast<double>(step.rows.host.size()), 2)).sqrt();
        CHECK_NEAR(errorBetween(step.network.parameters.values["bag/2"] - step.weights["bag/2"],
                                -task.settings.tableRate * gradient / sizes),
                   0, 1e-3);
    }

    void inBFloat16TheLogitsTheLossAndTheGradientsAreNotRounded() {
        const Graph graph = randomGraph(1);
        for (const Preset preset : {Preset::Paper, Preset::Recommended}) {
            const TrainingTask task = threeHopTask(graph, preset);
            Comparison step(task, false, false, {"cpu", true, true});
            CHECK_NEAR(errorBetween(step.actualLoss, step.expectedLoss), 0, 0.02);
            step.gradients["logits"] = step.decoded.logits;
            for (const auto& [name, values] : step.gradients) {
                QCOMPARE(values.scalar_type(), at::kFloat);
                const auto rounded =
                    (values == values.to(at::kBFloat16)).logical_and(values != 0).sum().item<int64_t>();
                QVERIFY2(5 * rounded <= values.numel(), name.c_str());
            }
        }
    }

    void bagsStepAgainstTheirGradientAndLeaveOtherRowsAtZero() {
        const Graph graph = randomGraph(1);
        const TrainingTask task = taskOn(graph, randomLabels(40, 3, 1), quickSettings(Preset::Recommended));
        TestNetwork network(task);
        const std::unique_ptr<PathEncoder> encoder = PathEncoder::make(network.context);
        const PathMix mix{candidatesNamed(graph.schema(), task.candidates, "IT"), {1}};
        const Rows rows(std::vector{3, 4, 9}, at::kCPU);
        const Tensor bags = unitRows(tensorOf(graph.adjacency(2))).index_select(0, rows.onDevice);
        const Tensor atEncoding = at::randn({3, 32});
        NamedTensors unused;
        encoder->forward(mix, rows, {}).backward(atEncoding, 0.5, unused);
        const Tensor weights = network.parameters.values.at(encoder->weightNames(mix.paths).front());
        // Adagrad's first step has the root mean square of its rate.
        const Tensor expected =
            -0.5 * task.settings.tableRate * std::sqrt(8) * unitRows(bags.t().mm(atEncoding.mm(weights.t())));
        CHECK_NEAR(errorBetween(network.parameters.values.at("bag/2"), expected), 0, 1e-3);
        CHECK_NEAR(errorBetween(encoder->forward(mix, rows, {}).encoding, bags.mm(expected).mm(weights)), 0, 1e-3);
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
