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
      pool_(layout_.schema.types[layout_.schema.target].count, layout_.pooledColumns(candidates_),
            context.placement.stored(), std::bind_front(&GpuEncoder::featuresAtTargets, this)) {}

Tensor GpuEncoder::featuresAtTargets(int path) {
    const MetaPath& hops = candidates_[path];
    Tensor values = inputs_->fixedValues(hops);
    if (layout_.stopsAtNeighbours(hops))
        values = inputs_->firstHop(hops).times(values, context_.placement.storageType, inputs_->makesUnitLength(hops));
    return layout_.labelWidth(hops) > 0 ? at::cat({values, labelFeatures(hops)}, 1) : values;
}

void GpuEncoder::plan(const PathMix& mix) {
    if (mix.paths == plan_.mix.paths && mix.weights == plan_.mix.weights)
        return;
    plan_ = {};
    Plan next{mix, slotsOf(mix)};
    std::vector<int> fixed;
    std::vector<int64_t> places;
    std::vector<float> weights;
    for (const Slot& slot : next.slots) {
        (isLearnt(slot.path) ? next.learnt : fixed).push_back(slot.path);
        next.learntWidth += isLearnt(slot.path) ? slot.width : 0;
        next.widths.push_back(slot.width);
        places.insert(places.end(), slot.width, slot.placeInMix);
        weights.insert(weights.end(), slot.width, static_cast<float>(slot.weight));
    }
    const int64_t width = roundedUp(std::ssize(places), columnStep);
    next.widths.push_back(width - std::ssize(places));
    std::vector<int64_t> columns = pool_.columnsOf(fixed);
    columns.resize(width - next.learntWidth, FeaturePool::zeroColumn);
    places.resize(width);
    weights.resize(width);

    const std::vector<Tensor> numbers = uploadTogether<int64_t>({columns, places}, context_.placement.device);
    next.poolColumns = columns.empty() ? Tensor() : numbers[0];
    next.placesInMix = numbers[1];
    next.weights = upload<float>(weights, {width, 1}, context_.placement.device);
    plan_ = std::move(next);
}

Tensor GpuEncoder::stackedFeatures(const Rows& rows) {
    const at::ScalarType type = context_.placement.activationType;
    std::vector<Tensor> parts;
    if (!plan_.learnt.empty())
        parts.push_back(converted(tables_->gather(plan_.learnt, rows), type));
    if (plan_.poolColumns.defined())
        parts.push_back(converted(pool_.values().index({rows.onDevice.unsqueeze(1), plan_.poolColumns}), type));
    return parts.size() == 1 ? parts.front() : at::cat(parts, 1);
}

Tensor GpuEncoder::stackedEncoders() {
    std::vector<Tensor> encoders;
    encoders.reserve(plan_.widths.size());
    for (const Slot& slot : plan_.slots)
        encoders.push_back(encoderOf(slot));
    Tensor& padding = paddings_[plan_.widths.back()];
    if (!padding.defined())
        padding = at::zeros({plan_.widths.back(), layout_.settings.hiddenWidth}, context_.placement.floats());
    encoders.push_back(padding);
    return converted(at::cat(encoders).mul_(plan_.weights), context_.placement.activationType);
}

Tensor GpuEncoder::factorsOf(const InputNoise& noise, at::IntArrayRef shape) {
    Tensor mask = featureMask(noise, shape[0], shape[1]);
    if (noise.pathScales.empty())
        return mask;
    const Tensor scales =
        upload<float>(noise.pathScales, {std::ssize(plan_.slots), shape[0]}, context_.placement.device)
            .t()
            .index_select(1, plan_.placesInMix);
    return mask.defined() ? scales.mul_(mask) : scales;
}

PathEncoder::Encoded GpuEncoder::forward(const PathMix& mix, const Rows& rows, const InputNoise& noise) {
    plan(mix);
    const Tensor features = stackedFeatures(rows);
    const Tensor factors = factorsOf(noise, features.sizes());
    if (factors.defined())
        features.mul_(factors);
    const Tensor encoders = stackedEncoders();
    const auto backward = [this, features, factors, encoders](const Tensor& gradient, double rateScale,
                                                              NamedTensors& gradients) {
        const std::vector<Tensor> atEncoders =
            product(features.t(), gradient, at::kFloat).mul_(plan_.weights).split_with_sizes(plan_.widths);
        for (size_t place = 0; place < plan_.slots.size(); ++place)
            gradients[encoderName(plan_.slots[place].path)] = atEncoders[place];
        if (plan_.learnt.empty())
            return;
        const Tensor atLearnt = product(gradient, encoders.narrow(0, 0, plan_.learntWidth).t(), at::kFloat);
        tables_->learn(factors.defined() ? atLearnt.mul_(factors.narrow(1, 0, plan_.learntWidth)) : atLearnt, rateScale,
                       gradients);
    };
    return {product(features, encoders, context_.placement.sumType), backward};
}

std::vector<Tensor> GpuEncoder::encodeEach(const std::vector<int>& paths, const Rows& rows) {
    plan({paths, std::vector(paths.size(), 1.0)});
    const std::vector<Tensor> features = stackedFeatures(rows).split_with_sizes(plan_.widths, 1);
    const std::vector<Tensor> encoders = stackedEncoders().split_with_sizes(plan_.widths);
    std::vector<Tensor> encodings(paths.size());
    for (size_t place = 0; place < paths.size(); ++place)
        encodings[plan_.slots[place].placeInMix] =
            product(features[place], encoders[place], context_.placement.sumType);
    return encodings;
}

} // namespace mps
