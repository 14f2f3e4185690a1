#include "core/workflows/runs/run_plan.h"

#include "core/data/graph/graph.h"
#include "core/features/meanings.h"
#include "core/lts/scalar/regression.h"
#include "core/lts/schedule.h"
#include "core/workflows/runs/candidates.h"
#include "core/workflows/runs/enrichment.h"
#include "core/workflows/runs/tasks.h"

namespace mps {
namespace {

/// Measured on tweets, for each byte of text: the table with its labels, and the linear model, which keeps the rows of
/// a small table ready.
constexpr double messageBytesPerTextByte = 4;
constexpr double linearBytesPerTextByte = 6;
constexpr double readyBytesPerTextByte = 30;
constexpr double readyBytesAtMost = 4e8;

/// Each fold of the training links has its own copy of the relations, in both directions.
RunPlan planLinks(const PreparedData& data, double limitBytes) {
    constexpr double bytesOfLink = 100;
    constexpr double bytesOfNode = 400;
    MemoryEstimate estimate{.pathFeatures = 3e8, .data = data.graph->bytes()};
    for (const Relation& relation : data.schema.relations)
        estimate.graph += bytesOfLink * static_cast<double>(relation.links);
    for (const NodeType& type : data.schema.types)
        estimate.graph += bytesOfNode * type.count;
    if (estimate.total() > limitBytes)
        throw InputError(Text::tr("This run needs about {0} of memory, and this machine has {1}. {2}")
                             .with(formatBytes(estimate.total()), formatBytes(limitBytes),
                                   std::string(Text::tr("Use fewer links."))));
    return {{}, estimate.total(), false};
}

} // namespace

MemoryEstimate memoryFor(const PreparedData& data, const RunSettings& settings, const std::vector<MetaPath>& candidates,
                         bool isOnGpu) {
    const size_t classCount = settings.task == Task::Classification ? data.dataset->labels.classes.size() : 1;
    const LtsSettings sized = sizedFor(settings.lts, data.labelledCount, classCount);
    const Schema schema = schemaOfRun(data, settings);
    MemoryEstimate estimate = estimateMemory({schema, sized, classCount}, candidates, isOnGpu);
    estimate.data = data.graph->bytes() + messageBytesPerTextByte * data.textBytes;
    // The messages get their meanings beside a copy of their features.
    if (schema != data.schema)
        estimate.data += static_cast<double>(sizeof(float) * data.dataset->size()) *
                         (MeaningSpace::widthAtMost + data.schema.types[schema.target].featureWidth);
    if (settings.linearModel || settings.baselines)
        estimate.linearModel = linearBytesPerTextByte * data.textBytes +
                               std::min(readyBytesPerTextByte * data.textBytes, readyBytesAtMost);
    return estimate;
}

RunPlan planRun(const PreparedData& data, const RunSettings& given, double limitBytes) {
    const RunSettings settings = settledFor(*data.source, given);
    if (settings.task == Task::LinkPrediction)
        return planLinks(data, limitBytes);
    if (settings.task == Task::Regression)
        valuesOf(data.dataset->labels);
    else if (data.dataset->graph && data.dataset->labels.classes.empty())
        throw InputError(
            Text::tr("The graph has no labels. To predict its links, choose a relation. To predict classes or a "
                     "number, say where "
                     "the labels are when you import: “Labels from” in the window, --label-from on the command line."));
    else
        requireTrainable(data.dataset->labels);
    std::vector<MetaPath> candidates = candidatePaths(schemaOfRun(data, settings), settings);
    const MemoryEstimate estimate = memoryFor(data, settings, candidates, false);
    requireFits(estimate, candidates.size(), limitBytes);
    return {std::move(candidates), estimate.total(), areCandidatesListed(schemaOfRun(data, settings), settings)};
}

} // namespace mps
