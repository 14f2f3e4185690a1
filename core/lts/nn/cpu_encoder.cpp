#include "core/lts/nn/cpu_encoder.h"

#include "core/compute/product.h"

namespace mps {
namespace {

/// A quarter of the encoder's work must be saved to pay for a hop at the hidden width.
bool hasFewNeighbours(RowLinks& links) {
    const int64_t neighbours = links.neighbours().numel();
    return neighbours > 0 && 4 * neighbours < 3 * links.toAll.rowCount();
}

} // namespace

CpuEncoder::CpuEncoder(const NetworkContext& context)
    : PathEncoder(context), cache_(static_cast<size_t>(layout_.budgetBytes())) {}

RowLinks* CpuEncoder::linksOf(const MetaPath& path, const Rows& rows) {
    return layout_.stopsAtNeighbours(path) ? &rows.linksOver(inputs_->firstHop(path)) : nullptr;
}

std::vector<CpuEncoder::Stack> CpuEncoder::stacksFor(const PathMix& mix, const Rows& rows, const InputNoise& noise) {
    const std::vector<Slot> slots = slotsOf(mix);
    const int64_t rowCount = std::ssize(rows.host);
    const Tensor mask = featureMask(noise, rowCount, slots.back().offset + slots.back().width);
    const Tensor scales =
        noise.pathScales.empty() ? Tensor() : upload<float>(noise.pathScales, {std::ssize(slots), rowCount}, at::kCPU);
    const bool mayHopLast =
        layout_.settings.pathInputs == PathInputs::Published && !scales.defined() && !mask.defined();
    std::vector<Stack> stacks;
    for (const Slot& slot : slots) {
        RowLinks* links = mayHopLast ? linksOf(candidates_[slot.path], rows) : nullptr;
        RowLinks* lastHop = links && hasFewNeighbours(*links) ? links : nullptr;
        auto stack = std::ranges::find(stacks, lastHop, &Stack::lastHop);
        if (stack == stacks.end())
            stack = stacks.insert(lastHop ? stacks.end() : stacks.begin(), Stack{lastHop});
        NoisySlot own{slot,
                      {.scales = scales.defined() ? scales[slot.placeInMix] : Tensor(),
                       .mask = mask.defined() ? mask.narrow(1, slot.offset, slot.width) : Tensor()}};
        own.offset = stack->slots.empty() ? 0 : stack->slots.back().offset + stack->slots.back().width;
        stack->slots.push_back(std::move(own));
    }
    return stacks;
}

void CpuEncoder::copyFeatures(const NoisySlot& slot, RowLinks* lastHop, const Rows& rows, const Tensor& target) {
    const MetaPath& path = candidates_[slot.path];
    const auto copyColumns = [&](RowCopy copy, const Tensor& source, int64_t first) {
        copy.scales = slot.noise.scales;
        if (slot.noise.mask.defined())
            copy.mask = slot.noise.mask.narrow(1, first, source.size(1));
        copyRows(copy, source, target.narrow(1, first, source.size(1)));
    };
    const Tensor values = isLearnt(slot.path) ? inputs_->learntValues(path)
                                              : cache_.get(2 * slot.path, [&] { return inputs_->fixedValues(path); });
    if (lastHop)
        copyColumns({.rows = lastHop->neighbours()}, values, 0);
    else if (const RowLinks* links = linksOf(path, rows))
        copyColumns({.links = &links->toAll, .makesUnitLength = inputs_->makesUnitLength(path)}, values, 0);
    else
        copyColumns({.rows = rows.onDevice}, values, 0);

    if (layout_.labelWidth(path) > 0)
        copyColumns({.rows = rows.onDevice}, cache_.get(2 * slot.path + 1, [&] { return labelFeatures(path); }),
                    values.size(1));
}

void CpuEncoder::fill(Stack& stack, const Rows& rows) {
    const int64_t width = stack.slots.back().offset + stack.slots.back().width;
    stack.features = at::empty({(stack.lastHop ? stack.lastHop->neighbours() : rows.onDevice).numel(), width},
                               context_.placement.activations());
    stack.weights = at::empty({width, layout_.settings.hiddenWidth}, context_.placement.activations());
    for (const NoisySlot& slot : stack.slots) {
        copyFeatures(slot, stack.lastHop, rows, stack.features.narrow(1, slot.offset, slot.width));
        copyRows({.scale = slot.weight}, encoderOf(slot), stack.weights.narrow(0, slot.offset, slot.width));
    }
}

PathEncoder::Encoded CpuEncoder::forward(const PathMix& mix, const Rows& rows, const InputNoise& noise) {
    cache_.beginRound();
    const at::ScalarType type = context_.placement.activationType;
    std::vector<Stack> stacks = stacksFor(mix, rows, noise);
    Tensor sum;
    for (Stack& stack : stacks) {
        fill(stack, rows);
        const Tensor encoding = product(stack.features, stack.weights, type);
        if (!stack.lastHop)
            sum = encoding;
        else if (sum.defined())
            copyRows({.links = &stack.lastHop->toNeighbours(), .adds = true}, encoding, sum);
        else
            sum = stack.lastHop->toNeighbours().times(encoding, type);
    }
    return {sum, std::bind_front(&CpuEncoder::backward, this, std::move(stacks), std::cref(rows))};
}

std::vector<Tensor> CpuEncoder::encodeEach(const std::vector<int>& paths, const Rows& rows) {
    std::vector<Tensor> encodings;
    encodings.reserve(paths.size());
    for (const int path : paths)
        encodings.push_back(forward({{path}, {1}}, rows, {}).encoding);
    return encodings;
}

PathGradient CpuEncoder::gradientAtValues(const NoisySlot& slot, RowLinks* lastHop, const Rows& rows,
                                          const Tensor& atFeatures) {
    const MetaPath& path = candidates_[slot.path];
    if (lastHop)
        return {&path, lastHop->neighbours(), atFeatures};
    const Tensor atRows = at::empty(atFeatures.sizes(), context_.placement.floats());
    copyRows(slot.noise, atFeatures, atRows);
    RowLinks* links = linksOf(path, rows);
    return links ? PathGradient{&path, links->neighbours(), links->fromNeighbours() * atRows}
                 : PathGradient{&path, rows.onDevice, atRows};
}

void CpuEncoder::backward(const std::vector<Stack>& stacks, const Rows& rows, const Tensor& gradient, double rateScale,
                          NamedTensors& gradients) {
    std::vector<PathGradient> learnt;
    for (const Stack& stack : stacks) {
        const Tensor atStack =
            stack.lastHop ? stack.lastHop->fromNeighbours().times(gradient, gradient.scalar_type()) : gradient;
        const Tensor atWeights = product(stack.features.t(), atStack, at::kFloat);
        int64_t learntWidth = 0;
        for (const NoisySlot& slot : stack.slots) {
            gradients[encoderName(slot.path)] = atWeights.narrow(0, slot.offset, slot.width).mul_(slot.weight);
            learntWidth += isLearnt(slot.path) ? slot.width : 0;
        }
        if (learntWidth == 0)
            continue;
        const Tensor atFeatures = product(atStack, stack.weights.narrow(0, 0, learntWidth).t(), at::kFloat);
        for (const NoisySlot& slot : stack.slots)
            if (isLearnt(slot.path))
                learnt.push_back(
                    gradientAtValues(slot, stack.lastHop, rows, atFeatures.narrow(1, slot.offset, slot.width)));
    }
    if (!learnt.empty())
        inputs_->learn(learnt, rows.host.size(), rateScale, gradients);
}

} // namespace mps
