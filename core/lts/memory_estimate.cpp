#include "core/lts/memory_estimate.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <algorithm>
#include <numeric>

namespace mps {
namespace {

constexpr double programBytes = 400e6;
constexpr double floatBytes = 4;
/// A weight, Adam's two moments, and a checkpoint of all three.
constexpr double copiesOfWeight = 6;

} // namespace

double MemoryEstimate::total() const {
    return programBytes + encoders + tables + pathFeatures + batch;
}

MemoryEstimate estimateMemory(const Schema& schema, const std::vector<MetaPath>& candidates, int classCount,
                              const LtsSettings& settings) {
    const double targets = schema.types[schema.target].count;
    const double hidden = settings.hiddenWidth;
    std::vector<double> widths;
    double fixedWidth = 0;
    double learntHops = 0;
    for (const MetaPath& path : candidates) {
        const int width = schema.types[endType(schema, path)].featureWidth;
        widths.push_back(width > 0 ? width : settings.tableWidth);
        fixedWidth += width;
        learntHops += width > 0 ? 0 : static_cast<double>(path.size());
    }
    std::ranges::sort(widths, std::greater<>());
    const int64_t inUse = std::min<int64_t>(settings.sampledPaths, std::ssize(widths));
    const double widthInUse = std::accumulate(widths.begin(), widths.begin() + inUse, 0.0);
    double oneHotNodes = 0;
    double largestType = 0;
    for (const NodeType& type : schema.types) {
        oneHotNodes += type.featureWidth == 0 ? type.count : 0;
        largestType = std::max<double>(largestType, type.count);
    }
    const double hopsInUse = learntHops * static_cast<double>(inUse) / static_cast<double>(widths.size());

    MemoryEstimate estimate;
    estimate.encoders =
        floatBytes * hidden * (copiesOfWeight * (std::reduce(widths.begin(), widths.end()) + hidden) + 4 * widthInUse);
    estimate.tables = floatBytes * settings.tableWidth * ((copiesOfWeight + 3) * oneHotNodes + hopsInUse * largestType);
    estimate.pathFeatures = std::min(floatBytes * targets * fixedWidth, settings.featureBudgetMb * 1e6) +
                            floatBytes * targets * widths.front();
    estimate.batch =
        floatBytes * std::min<double>(settings.batchSize, targets) * (widthInUse + 6 * hidden + 3.0 * classCount);
    return estimate;
}

void requireFits(const MemoryEstimate& estimate, size_t candidateCount, double limitBytes) {
    if (estimate.total() <= limitBytes)
        return;
    const double largest = std::max({estimate.encoders, estimate.tables, estimate.pathFeatures, estimate.batch});
    std::string advice = Text::tr("Lower the batch size or the hidden width.");
    if (largest == estimate.encoders)
        advice = Text::tr("Each of the {0} candidate paths has an encoder: lower hops or the hidden width.")
                     .with(candidateCount);
    else if (largest == estimate.tables)
        advice = Text::tr("Lower hops or the table width.");
    else if (largest == estimate.pathFeatures)
        advice = Text::tr("Lower hops or the feature budget.");
    throw InputError(Text::tr("This run needs about {0} of memory, and this machine has {1}. {2}")
                         .with(formatBytes(estimate.total()), formatBytes(limitBytes), advice));
}

} // namespace mps
