#include "core/lts/nn/path_encoder.h"

#include "core/base/random.h"
#include "core/lts/nn/product.h"

namespace mps {
namespace {

/// oneDNN compiles a kernel for each shape that it meets, and is fastest on aligned rows. The stacked width and the
/// number of neighbours change with every batch, so they are padded with zeros.
int64_t padded(int64_t size, int64_t step) {
    return cpuProducts() == CpuProducts::FixedPoint ? size : (size + step - 1) / step * step;
}

std::string encoderName(int path) {
    return "encoder/" + std::to_string(path);
}

/// A quarter of the encoder's work must be saved to pay for a hop at the hidden width.
bool hasFewNeighbours(RowLinks& links) {
    const Tensor& neighbours = links.neighbours();
    return neighbours.defined() && neighbours.numel() > 0 && 4 * neighbours.numel() < 3 * links.toAll.rowCount();
}

} // namespace

PathEncoder::PathEncoder(const NetworkContext& context)
    : context_(context), layout_(context.layout()), candidates_(context.task.candidates),
      inputs_(context.task.settings.pathInputs == PathInputs::Published ? publishedInputs(context)
                                                                        : standardisedInputs(context)),
      cache_(static_cast<size_t>(context.task.settings.featureBudgetMb) * 1'000'000) {}

RowLinks* PathEncoder::linksOf(const MetaPath& path, const Rows& rows) {
    return layout_.stopsAtNeighbours(path) ? &rows.linksOver(inputs_->firstHop(path)) : nullptr;
}

std::vector<PathEncoder::Stack> PathEncoder::stacksFor(const PathMix& mix, const Rows& rows, const InputNoise& noise) {
    const bool mayHopLast = layout_.settings.pathInputs == PathInputs::Published && !noise.pathScales.defined() &&
                            noise.featureDropout == 0;
    std::vector<Stack> stacks;
    for (const bool learnt : {true, false}) {
        for (int64_t i = 0; i < std::ssize(mix.paths); ++i) {
            const int path = mix.paths[i];
            if (isLearnt(path) != learnt)
                continue;
            RowLinks* links = mayHopLast ? linksOf(candidates_[path], rows) : nullptr;
            RowLinks* lastHop = links && hasFewNeighbours(*links) ? links : nullptr;
            auto stack = std::ranges::find(stacks, lastHop, &Stack::lastHop);
            if (stack == stacks.end())
                stack = stacks.insert(lastHop ? stacks.end() : stacks.begin(), Stack{lastHop});
            const RowCopy own{.scales = noise.pathScales.defined() ? noise.pathScales[i] : Tensor(),
                              .dropout = noise.featureDropout,
                              .dropoutSeed = Random::stream(noise.seed, path).next()};
            std::vector<Slot>& slots = stack->slots;
            slots.push_back({path, mix.weights[i], slots.empty() ? 0 : slots.back().offset + slots.back().width,
                             layout_.width(candidates_[path]), own});
        }
    }
    return stacks;
}

void PathEncoder::copyFeatures(const Slot& slot, RowLinks* lastHop, const Rows& rows, const Tensor& target) {
    const MetaPath& path = candidates_[slot.path];
    const Tensor values = isLearnt(slot.path) ? inputs_->learntValues(path)
                                              : cache_.get(2 * slot.path, [&] { return inputs_->fixedValues(path); });
    RowCopy copy = slot.noise;
    if (lastHop) {
        copy.rows = lastHop->neighbours();
    } else if (const RowLinks* links = linksOf(path, rows)) {
        copy.links = &links->toAll;
        copy.makesUnitLength = inputs_->makesUnitLength(path);
    } else {
        copy.rows = rows.onDevice;
    }
    copyRows(copy, values, target.narrow(1, 0, values.size(1)));

    if (layout_.labelWidth(path) == 0)
        return;
    const Tensor labels =
        cache_.get(2 * slot.path + 1, [&] { return (labels_ ? *labels_ : labels_.emplace(context_)).of(path); });
    copy = slot.noise;
    copy.rows = rows.onDevice;
    copy.dropoutSeed = ~copy.dropoutSeed;
    copyRows(copy, labels, target.slice(1, values.size(1)));
}

void PathEncoder::fill(Stack& stack, const Rows& rows) {
    const int64_t hiddenWidth = layout_.settings.hiddenWidth;
    const int64_t usedWidth = stack.slots.back().offset + stack.slots.back().width;
    const int64_t usedRows = (stack.lastHop ? stack.lastHop->neighbours() : rows.onDevice).numel();
    stack.features = at::empty({stack.lastHop ? padded(usedRows, 256) : usedRows, padded(usedWidth, 64)},
                               context_.placement.activations());
    stack.weights = at::empty({stack.features.size(1), hiddenWidth}, context_.placement.activations());
    for (const Tensor& padding :
         {stack.features.slice(0, usedRows), stack.features.slice(1, usedWidth), stack.weights.slice(0, usedWidth)})
        padding.zero_();
    for (const Slot& slot : stack.slots) {
        copyFeatures(slot, stack.lastHop, rows,
                     stack.features.narrow(0, 0, usedRows).narrow(1, slot.offset, slot.width));
        copyRows({.scale = slot.weight}, context_.parameters.linear(encoderName(slot.path), slot.width, hiddenWidth),
                 stack.weights.narrow(0, slot.offset, slot.width));
    }
}

PathEncoder::Trace PathEncoder::forward(const PathMix& mix, const Rows& rows, const InputNoise& noise) {
    cache_.beginRound();
    const at::ScalarType type = context_.placement.activationType;
    Trace trace{stacksFor(mix, rows, noise)};
    for (Stack& stack : trace.stacks) {
        fill(stack, rows);
        const Tensor encoding = product(stack.features, stack.weights, type);
        if (!stack.lastHop)
            trace.encoding = encoding;
        else if (trace.encoding.defined())
            copyRows({.links = &stack.lastHop->toNeighbours(), .adds = true}, encoding, trace.encoding);
        else
            trace.encoding = stack.lastHop->toNeighbours().times(encoding, type);
    }
    return trace;
}

PathGradient PathEncoder::gradientAtValues(const Slot& slot, RowLinks* lastHop, const Rows& rows,
                                           const Tensor& atFeatures) {
    const MetaPath& path = candidates_[slot.path];
    if (lastHop)
        return {&path, lastHop->neighbours(), atFeatures.narrow(0, 0, lastHop->neighbours().numel())};
    const Tensor atRows = at::empty(atFeatures.sizes(), context_.placement.floats());
    copyRows(slot.noise, atFeatures, atRows);
    RowLinks* links = linksOf(path, rows);
    return links ? PathGradient{&path, links->neighbours(), links->fromNeighbours() * atRows}
                 : PathGradient{&path, rows.onDevice, atRows};
}

void PathEncoder::backward(const Trace& trace, const Rows& rows, const Tensor& gradient, double rateScale,
                           NamedTensors& gradients) {
    std::vector<PathGradient> learnt;
    for (const Stack& stack : trace.stacks) {
        Tensor atStack = gradient;
        if (stack.lastHop) {
            const SparseOperator& back = stack.lastHop->fromNeighbours();
            atStack = at::empty({stack.features.size(0), gradient.size(1)}, gradient.options());
            atStack.slice(0, back.rowCount()).zero_();
            copyRows({.links = &back}, gradient, atStack.narrow(0, 0, back.rowCount()));
        }
        const Tensor atWeights = product(stack.features.t(), atStack, at::kFloat);
        int64_t learntWidth = 0;
        for (const Slot& slot : stack.slots) {
            gradients[encoderName(slot.path)] = atWeights.narrow(0, slot.offset, slot.width).mul_(slot.weight);
            learntWidth += isLearnt(slot.path) ? slot.width : 0;
        }
        if (learntWidth == 0)
            continue;
        const Tensor atFeatures = product(atStack, stack.weights.narrow(0, 0, learntWidth).t(), gradient.scalar_type());
        for (const Slot& slot : stack.slots)
            if (isLearnt(slot.path))
                learnt.push_back(
                    gradientAtValues(slot, stack.lastHop, rows, atFeatures.narrow(1, slot.offset, slot.width)));
    }
    if (!learnt.empty())
        inputs_->learn(learnt, rows.host.size(), rateScale, gradients);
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
