#include "core/lts/nn/path_encoder.h"

#include "core/base/random.h"

namespace mps {
namespace {

/// oneDNN compiles a kernel for each shape that it meets, and is fastest on aligned rows. The stacked width
/// changes with every draw, so it is padded with zeros.
constexpr int64_t widthStep = 64;

std::string encoderName(int path) {
    return "encoder/" + std::to_string(path);
}

} // namespace

PathEncoder::PathEncoder(const NetworkContext& context)
    : context_(context), candidates_(context.task.candidates),
      inputs_(context.task.settings.pathInputs == PathInputs::Published ? publishedInputs(context)
                                                                        : standardisedInputs(context)),
      cache_(static_cast<size_t>(context.task.settings.featureBudgetMb) * 1'000'000) {}

std::vector<PathEncoder::Slot> PathEncoder::slotsFor(const PathMix& mix, const InputNoise& noise) const {
    std::vector<Slot> slots;
    int64_t offset = 0;
    for (const bool learnt : {true, false}) {
        for (int64_t i = 0; i < std::ssize(mix.paths); ++i) {
            const int path = mix.paths[i];
            if (isLearnt(path) != learnt)
                continue;
            const RowCopy own{{},
                              noise.pathScales.defined() ? noise.pathScales[i] : Tensor(),
                              noise.featureDropout,
                              Random::stream(noise.seed, path).next()};
            slots.push_back({path, mix.weights[i], offset, inputs_->width(candidates_[path]), own});
            offset += slots.back().width;
        }
    }
    return slots;
}

PathEncoder::Trace PathEncoder::forward(const PathMix& mix, const Rows& rows, const InputNoise& noise) {
    const int64_t hiddenWidth = context_.task.settings.hiddenWidth;
    Trace trace{slotsFor(mix, noise)};
    const int64_t usedWidth = trace.slots.back().offset + trace.slots.back().width;
    const int64_t totalWidth = (usedWidth + widthStep - 1) / widthStep * widthStep;
    trace.features = at::empty({std::ssize(rows.host), totalWidth}, context_.placement.activations());
    trace.weights = at::empty({totalWidth, hiddenWidth}, context_.placement.activations());
    trace.features.slice(1, usedWidth).zero_();
    trace.weights.slice(0, usedWidth).zero_();
    for (const Slot& slot : trace.slots) {
        const MetaPath& path = candidates_[slot.path];
        const Tensor features = trace.features.narrow(1, slot.offset, slot.width);
        RowCopy copy = slot.noise;
        if (isLearnt(slot.path)) {
            copyRows(copy, inputs_->learntFeatures(path, rows), features);
        } else {
            copy.rows = rows.onDevice;
            copyRows(copy, cache_.get(slot.path, [&] { return inputs_->fixedFeatures(path); }), features);
        }
        const Tensor& encoder = context_.parameters.linear(encoderName(slot.path), slot.width, hiddenWidth);
        copyRows({.scales = at::full({slot.width}, slot.weight, encoder.options())}, encoder,
                 trace.weights.narrow(0, slot.offset, slot.width));
    }
    trace.encoding = trace.features.mm(trace.weights);
    return trace;
}

void PathEncoder::backward(const Trace& trace, const Rows& rows, const Tensor& gradient, double rateScale,
                           NamedTensors& gradients) {
    const Tensor stacked = trace.features.t().mm(gradient);
    int64_t learntWidth = 0;
    for (const Slot& slot : trace.slots) {
        const Tensor own = at::empty({slot.width, stacked.size(1)}, context_.placement.floats());
        copyRows({.scales = at::full({slot.width}, slot.weight, own.options())},
                 stacked.narrow(0, slot.offset, slot.width), own);
        gradients[encoderName(slot.path)] = own;
        learntWidth += isLearnt(slot.path) ? slot.width : 0;
    }
    if (learntWidth == 0)
        return;
    const Tensor atFeatures = gradient.mm(trace.weights.narrow(0, 0, learntWidth).t());
    std::vector<PathGradient> learnt;
    for (const Slot& slot : trace.slots) {
        if (!isLearnt(slot.path))
            break;
        learnt.push_back(
            {&candidates_[slot.path], at::empty({atFeatures.size(0), slot.width}, context_.placement.floats())});
        copyRows(slot.noise, atFeatures.narrow(1, slot.offset, slot.width), learnt.back().values);
    }
    inputs_->learn(learnt, rows, rateScale, gradients);
}

std::vector<std::string> PathEncoder::weightNames(const std::vector<int>& paths) const {
    std::vector<std::string> names;
    for (const int path : paths) {
        names.push_back(encoderName(path));
        if (isLearnt(path))
            names.push_back(inputs_->tableOf(candidates_[path]));
    }
    return names;
}

} // namespace mps
