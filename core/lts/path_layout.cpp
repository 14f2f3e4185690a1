#include "core/lts/path_layout.h"

#include <algorithm>
#include <cmath>

namespace mps {
namespace {

/// Past this mean, the last step costs a batch more than its encoder does.
constexpr int64_t neighboursAtMost = 32;
constexpr int64_t narrowCode = 32;
constexpr int64_t wideCode = 128;

double bytesOfColumn(const PathLayout& layout) {
    return (layout.settings.storesBFloat16() ? 2.0 : 4.0) * layout.schema.types[layout.schema.target].count;
}

} // namespace

MetaPath afterFirstHop(const MetaPath& path) {
    return {path.begin() + 1, path.end()};
}

bool PathLayout::isLearnt(const MetaPath& path) const {
    const int last = endType(schema, path);
    return schema.types[last].featureWidth == 0 &&
           (settings.pathInputs == PathInputs::Published || (path.size() == 1 && last != schema.target));
}

bool PathLayout::stopsAtNeighbours(const MetaPath& path) const {
    if (path.empty())
        return false;
    const Relation& first = schema.relations[path.front()];
    const int targets = schema.types[schema.target].count;
    return isLearnt(path) || (schema.types[first.target].count < targets && first.links <= neighboursAtMost * targets);
}

int64_t PathLayout::typeWidth(int type) const {
    const NodeType& own = schema.types[type];
    if (settings.pathInputs == PathInputs::Published)
        return own.featureWidth;
    return own.featureWidth > 0 ? std::min(own.featureWidth, settings.featureWidth)
                                : std::min(knownNodes.empty() ? own.count : knownNodes[type], settings.tableWidth);
}

int64_t PathLayout::labelWidth(const MetaPath& path) const {
    const bool carriesLabels = settings.pathInputs == PathInputs::Standardised && settings.propagatesLabels &&
                               !path.empty() && endType(schema, path) == schema.target;
    return carriesLabels ? codeWidth() : 0;
}

int64_t PathLayout::codeWidth() const {
    return classCount <= narrowCode ? narrowCode : wideCode;
}

int64_t PathLayout::width(const MetaPath& path) const {
    return isLearnt(path) ? settings.tableWidth : typeWidth(endType(schema, path)) + labelWidth(path);
}

double PathLayout::storedValues(const std::vector<MetaPath>& paths) const {
    const int64_t targets = schema.types[schema.target].count;
    double values = 0;
    for (const MetaPath& path : paths) {
        const int64_t rows =
            stopsAtNeighbours(path) ? schema.types[schema.relations[path.front()].target].count : targets;
        if (!isLearnt(path))
            values += static_cast<double>(rows * typeWidth(endType(schema, path)) + targets * labelWidth(path));
    }
    return values;
}

double PathLayout::bytesOfSearch() const {
    int64_t widest = typeWidth(schema.target) + (settings.propagatesLabels ? codeWidth() : 0);
    for (int type = 0; type < std::ssize(schema.types); ++type)
        widest = std::max(widest, typeWidth(type));
    return settings.searchesTree() ? static_cast<double>(widest * settings.sampledPaths) * bytesOfColumn(*this) : 0;
}

double PathLayout::budgetBytes() const {
    return settings.featureBudgetMb == automaticBudget ? std::max(2e9, bytesOfSearch())
                                                       : settings.featureBudgetMb * 1e6;
}

double PathLayout::shareInBudget(const std::vector<MetaPath>& paths) const {
    const double bytes = storedValues(paths) * (settings.storesBFloat16() ? 2 : 4);
    return bytes <= budgetBytes() ? 1 : budgetBytes() / bytes;
}

int64_t PathLayout::columnsOnGpu(const std::vector<MetaPath>& paths) const {
    double columns = 0;
    for (const MetaPath& path : paths)
        columns += isLearnt(path) ? 0 : static_cast<double>(width(path));
    return std::llround(
        std::max(columns * shareInBudget(paths), std::min(bytesOfSearch(), budgetBytes()) / bytesOfColumn(*this)));
}

} // namespace mps
