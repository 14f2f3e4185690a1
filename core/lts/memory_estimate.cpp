#include "core/lts/memory_estimate.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace mps {
namespace {

constexpr double programBytes = 250e6;
constexpr double cudaBytes = 600e6;
constexpr double floatBytes = 4;
constexpr double linkBytes = 8;
/// A weight, Adam's two moments, and a checkpoint of all three.
constexpr double copiesOfWeight = 6;
/// Propagator::features() moves this many columns at a time.
constexpr double columnsAtOnce = 256;

double tableBytes(const PathLayout& layout, const std::vector<MetaPath>& candidates, double valueBytes) {
    const Schema& schema = layout.schema;
    std::set<int> types;
    double passedNodes = 0;
    for (const MetaPath& path : candidates) {
        if (!layout.isLearnt(path))
            continue;
        types.insert(endType(schema, path));
        for (size_t hop = 1; hop < path.size(); ++hop)
            passedNodes += schema.types[schema.relations[path[hop]].source].count;
    }
    double nodes = 0;
    for (const int type : types)
        nodes += schema.types[type].count;
    const double shareInUse = std::min(layout.settings.sampledPaths / static_cast<double>(candidates.size()), 1.0);
    const double copies = layout.settings.pathInputs == PathInputs::Published ? copiesOfWeight + 3 : 4;
    return layout.settings.tableWidth * (floatBytes * copies * nodes + valueBytes * shareInUse * passedNodes);
}

/// What it takes to compute the features of one more path.
double workingBytes(const PathLayout& layout) {
    const Schema& schema = layout.schema;
    const bool isStandardised = layout.settings.pathInputs == PathInputs::Standardised;
    double own = 0;
    double widest = 0;
    double largest = 0;
    for (int type = 0; type < std::ssize(schema.types); ++type) {
        const auto width = static_cast<double>(layout.typeWidth(type));
        own += isStandardised ? schema.types[type].count * width : 0;
        widest = std::max(widest, std::min(width, columnsAtOnce));
        largest = std::max<double>(largest, schema.types[type].count);
    }
    const double code = isStandardised && layout.settings.propagatesLabels
                            ? static_cast<double>(std::min<size_t>(layout.classCount, layout.codeWidth()))
                            : 0;
    return floatBytes * (own + largest * (2 * widest + 4 * code));
}

std::string adviceOnNetwork(const MemoryEstimate& estimate, size_t candidateCount) {
    const double largest =
        std::max({estimate.graph, estimate.encoders, estimate.tables, estimate.pathFeatures, estimate.batch});
    if (largest == estimate.encoders)
        return Text::tr("Each of the {0} candidate paths has an encoder: lower hops or the hidden width.")
            .with(candidateCount);
    if (largest == estimate.tables)
        return Text::tr("Lower hops or the table width.");
    if (largest == estimate.pathFeatures)
        return Text::tr("Lower hops, the feature width or the feature budget.");
    if (largest == estimate.graph)
        return Text::tr("Switch off a node type, or use fewer rows.");
    return Text::tr("Lower the batch size or the hidden width.");
}

} // namespace

double MemoryEstimate::total() const {
    return programBytes + data + std::max(linearModel, network());
}

MemoryEstimate estimateMemory(const PathLayout& layout, const std::vector<MetaPath>& candidates, bool isOnGpu) {
    const LtsSettings& settings = layout.settings;
    const double valueBytes = settings.storesBFloat16() ? 2 : floatBytes;
    const double hidden = settings.hiddenWidth;
    std::vector<double> widths;
    widths.reserve(candidates.size());
    for (const MetaPath& path : candidates)
        widths.push_back(static_cast<double>(layout.width(path)));
    std::ranges::sort(widths, std::greater<>());
    const int64_t inUse = std::min<int64_t>(settings.sampledPaths, std::ssize(widths));
    const double widthInUse = std::accumulate(widths.begin(), widths.begin() + inUse, 0.0);
    const double batchRows = std::min(settings.batchSize, layout.schema.types[layout.schema.target].count);

    MemoryEstimate estimate;
    for (const Relation& relation : layout.schema.relations)
        estimate.graph += 2 * linkBytes * static_cast<double>(relation.links);
    estimate.encoders =
        floatBytes * hidden * (copiesOfWeight * (std::reduce(widths.begin(), widths.end()) + hidden) + 4 * widthInUse);
    estimate.tables = tableBytes(layout, candidates, valueBytes);
    estimate.pathFeatures =
        std::min(std::max(valueBytes * layout.storedValues(candidates), layout.bytesOfSearch()), layout.budgetBytes()) +
        workingBytes(layout);
    estimate.batch = batchRows * (valueBytes * (2 * widthInUse + 7 * hidden) +
                                  3 * floatBytes * static_cast<double>(layout.classCount));
    if (!isOnGpu)
        return estimate;

    // A GPU keeps features for every target, and its activations in float32. An epoch's batches have two sizes, and
    // the CUDA graph of each has activations of its own.
    const double columns = std::max(static_cast<double>(layout.columnsOnGpu(candidates)), widthInUse);
    estimate.pathFeatures =
        valueBytes * columns * layout.schema.types[layout.schema.target].count + workingBytes(layout);
    estimate.batch *= 4 * floatBytes / valueBytes;
    return estimate;
}

void requireFits(const MemoryEstimate& estimate, size_t candidateCount, double limitBytes) {
    if (estimate.total() <= limitBytes)
        return;
    std::string advice = adviceOnNetwork(estimate, candidateCount);
    if (estimate.linearModel > estimate.network())
        advice = Text::tr("Switch off the linear text model and the baselines.");
    if (programBytes + estimate.data > limitBytes)
        advice = Text::tr("Lower the embedding width, or use fewer rows.");
    throw InputError(Text::tr("This run needs about {0} of memory, and this machine has {1}. {2}")
                         .with(formatBytes(estimate.total()), formatBytes(limitBytes), advice));
}

void requireFitsGpu(const MemoryEstimate& estimate, size_t candidateCount, double gpuBytes) {
    if (const double needed = cudaBytes + estimate.network(); needed > gpuBytes)
        throw InputError(
            Text::tr("This run needs about {0} of memory, and the GPU has {1}. {2} Or set the device to cpu.")
                .with(formatBytes(needed), formatBytes(gpuBytes), adviceOnNetwork(estimate, candidateCount)));
}

} // namespace mps
