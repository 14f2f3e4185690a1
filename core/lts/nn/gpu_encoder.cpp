#include "core/lts/nn/gpu_encoder.h"

#include "core/compute/product.h"

namespace mps {
namespace {

/// Tensor cores need rows that start at a multiple of 16 bytes.
constexpr int64_t columnStep = 8;

} // namespace

GpuEncoder::GpuEncoder(const NetworkContext& context)
    : PathEncoder(context),
      tables_((layout_.settings.pathInputs == PathInputs::Published ? propagatedTables : bagTables)(context, *inputs_)),
      cache_(layout_.columnsOnGpu(candidates_) * layout_.schema.types[layout_.schema.target].count *
             at::elementSize(context.placement.storageType)) {}

Tensor GpuEncoder::featuresAtTargets(int path) {
    const MetaPath& hops = candidates_[path];
    Tensor values = inputs_->fixedValues(hops);
    if (layout_.stopsAtNeighbours(hops))
        values = inputs_->firstHop(hops).times(values, context_.placement.storageType, inputs_->makesUnitLength(hops));
    return layout_.labelWidth(hops) > 0 ? at::cat({values, labelFeatures(hops)}, 1) : values.contiguous();
}

void GpuEncoder::holdFixedFeatures(const std::vector<int>& paths) {
    std::erase_if(held_, [&](const auto& entry) { return std::ranges::count(paths, entry.first) == 0; });
    cache_.beginRound();
    for (const int path : paths)
        if (!isLearnt(path))
            held_[path] =
                cache_.get(path, [&] { return held_.contains(path) ? held_[path] : featuresAtTargets(path); });
}

kernel::Factors GpuEncoder::Stack::factorsOf(const Slot& slot) const {
    return {static_cast<float>(slot.weight),
            scales.defined() ? scales.const_data_ptr<float>() + slot.placeInMix * features.size(0) : nullptr,
            mask.defined() ? mask.const_data_ptr<float>() + slot.offset : nullptr};
}

GpuEncoder::Stack GpuEncoder::stackOf(const PathMix& mix, const Rows& rows, const InputNoise& noise) {
    const Placement& placement = context_.placement;
    holdFixedFeatures(mix.paths);
    Stack stack{slotsOf(mix)};
    for (const Slot& slot : stack.slots) {
        stack.widths.push_back(slot.width);
        if (isLearnt(slot.path))
            stack.learnt.push_back(slot.path);
    }
    const int64_t used = stack.slots.back().offset + stack.slots.back().width;
    const int64_t width = roundedUp(used, columnStep);
    stack.widths.push_back(width - used);
    stack.scales = noise.pathScales.empty() ? Tensor() : upload<float>(noise.pathScales, placement.device);
    stack.mask = featureMask(noise, rows.onDevice.numel(), used);
    stack.features = at::empty({rows.onDevice.numel(), width}, placement.activations());
    stack.encoders = at::empty({width, layout_.settings.hiddenWidth}, placement.activations());

    const DeviceRows features(stack.features);
    const DeviceRows encoders(stack.encoders);
    RowSums sums(placement.device);
    const std::vector<RowTerm> learnt = tables_->termsOf(stack.learnt, sums);
    for (size_t place = 0; place < stack.slots.size(); ++place) {
        const Slot& slot = stack.slots[place];
        const RowTerm term = place < learnt.size() ? learnt[place] : RowTerm{DeviceRows(held_.at(slot.path))};
        sums.add({features.someColumns(slot.offset, slot.width),
                  {term},
                  rows.onDevice.const_data_ptr<int64_t>(),
                  stack.factorsOf(slot)});
        sums.add({encoders.someRows(slot.offset, slot.width), {{DeviceRows(encoderOf(slot))}}});
    }
    sums.add({features.someColumns(used, width - used)});
    sums.add({encoders.someRows(used, width - used)});
    sums.launch();
    return stack;
}

PathEncoder::Encoded GpuEncoder::forward(const PathMix& mix, const Rows& rows, const InputNoise& noise) {
    Stack stack = stackOf(mix, rows, noise);
    return {product(stack.features, stack.encoders, context_.placement.sumType),
            std::bind_front(&GpuEncoder::backward, this, std::move(stack), std::cref(rows))};
}

void GpuEncoder::backward(const Stack& stack, const Rows& rows, const Tensor& gradient, double rateScale,
                          NamedTensors& gradients) {
    const std::vector<Tensor> atEncoders =
        product(stack.features.t(), gradient, at::kFloat).split_with_sizes(stack.widths);
    for (size_t place = 0; place < stack.slots.size(); ++place)
        gradients[encoderName(stack.slots[place].path)] = atEncoders[place];
    if (stack.learnt.empty())
        return;
    const int64_t learntWidth = std::ssize(stack.learnt) * layout_.settings.tableWidth;
    const Tensor atLearnt = product(gradient, stack.encoders.narrow(0, 0, learntWidth).t(), at::kFloat);
    RowSums sums(context_.placement.device);
    for (const Slot& slot : std::span(stack.slots).first(stack.learnt.size())) {
        const DeviceRows own = DeviceRows(atLearnt).someColumns(slot.offset, slot.width);
        sums.add({own, {{own}}, nullptr, stack.factorsOf(slot)});
    }
    sums.launch();
    tables_->learn(stack.learnt, rows, atLearnt, rateScale, gradients);
}

std::vector<Tensor> GpuEncoder::encodeEach(const std::vector<int>& paths, const Rows& rows) {
    const Stack stack = stackOf({paths, std::vector(paths.size(), 1.0)}, rows, {});
    const std::vector<Tensor> features = stack.features.split_with_sizes(stack.widths, 1);
    const std::vector<Tensor> encoders = stack.encoders.split_with_sizes(stack.widths);
    std::vector<Tensor> encodings(paths.size());
    for (size_t place = 0; place < paths.size(); ++place)
        encodings[stack.slots[place].placeInMix] =
            product(features[place], encoders[place], context_.placement.sumType);
    return encodings;
}

} // namespace mps
