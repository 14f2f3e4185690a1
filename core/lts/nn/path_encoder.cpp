#include "core/lts/nn/path_encoder.h"

#include "core/lts/nn/cpu_encoder.h"
#include "core/lts/nn/gpu_encoder.h"

namespace mps {

std::unique_ptr<PathEncoder> PathEncoder::make(const NetworkContext& context) {
    if (context.placement.device.is_cpu())
        return std::make_unique<CpuEncoder>(context);
    return std::make_unique<GpuEncoder>(context);
}

PathEncoder::PathEncoder(const NetworkContext& context)
    : context_(context), layout_(context.layout()), candidates_(context.task.candidates),
      inputs_(context.task.settings.pathInputs == PathInputs::Published ? publishedInputs(context)
                                                                        : standardisedInputs(context)),
      featureDropout_(context.task.settings.featureDropout, context.placement.device) {}

std::vector<PathEncoder::Slot> PathEncoder::slotsOf(const PathMix& mix) const {
    std::vector<Slot> slots;
    int64_t offset = 0;
    for (const bool learnt : {true, false}) {
        for (int place = 0; place < std::ssize(mix.paths); ++place) {
            const int path = mix.paths[place];
            if (isLearnt(path) != learnt)
                continue;
            slots.push_back({path, place, mix.weights[place], offset, layout_.width(candidates_[path])});
            offset += slots.back().width;
        }
    }
    return slots;
}

const Tensor& PathEncoder::encoderOf(const Slot& slot) {
    return context_.parameters.linear(encoderName(slot.path), slot.width, layout_.settings.hiddenWidth);
}

Tensor PathEncoder::labelFeatures(const MetaPath& path) {
    return (labels_ ? *labels_ : labels_.emplace(context_)).of(path);
}

std::pair<FrozenPath, DenseMatrix> PathEncoder::freeze(int path) {
    const MetaPath& hops = candidates_[path];
    const bool isBag = isLearnt(path) && layout_.settings.pathInputs == PathInputs::Standardised;
    FrozenPath frozen{isBag, inputs_->makesUnitLength(hops)};
    Tensor values = hops.empty() ? inputs_->ownFeatureMap() : inputs_->valuesAtNeighbours(hops);
    if (layout_.labelWidth(hops) > 0)
        values = at::cat({values, (labels_ ? *labels_ : labels_.emplace(context_)).freeze(hops, frozen)}, 1);
    return {frozen, downloadMatrix(values)};
}

DenseMatrix PathEncoder::inputsOf(int path) {
    const MetaPath& hops = candidates_[path];
    const Tensor values = !hops.empty() ? inputs_->firstHop(hops).times(inputs_->valuesAtNeighbours(hops), at::kFloat,
                                                                        inputs_->makesUnitLength(hops))
                          : isLearnt(path) ? inputs_->learntValues(hops)
                                           : inputs_->fixedValues(hops).to(at::kFloat);
    return downloadMatrix(layout_.labelWidth(hops) > 0 ? at::cat({values, labelFeatures(hops).to(at::kFloat)}, 1)
                                                       : values);
}

Tensor PathEncoder::featureMask(const InputNoise& noise, int64_t rows, int64_t width) {
    return noise.featureSeed ? featureDropout_.mask(rows, width, *noise.featureSeed) : Tensor();
}

std::vector<std::string> PathEncoder::weightNames(const std::vector<int>& paths) const {
    std::vector<std::string> names;
    for (const int path : paths) {
        names.push_back(encoderName(path));
        if (isLearnt(path))
            names.push_back(inputs_->tableName(candidates_[path]));
    }
    return names;
}

} // namespace mps
