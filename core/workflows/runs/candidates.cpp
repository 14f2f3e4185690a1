#include "core/workflows/runs/candidates.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/data/graph/meta_graph.h"

#include <algorithm>
#include <set>

namespace mps {
namespace {

constexpr int fewestAutomaticHops = 2;
constexpr int mostAutomaticHops = 4;
constexpr double automaticPathsAtMost = 32;

std::set<MetaPath> pathsNamed(const Schema& schema, const std::string& list) {
    std::set<MetaPath> paths;
    for (const std::string& name : splitPathNames(list))
        paths.insert(pathNamed(schema, name));
    return paths;
}

} // namespace

int hopsFor(const Schema& schema, const RunSettings& settings) {
    if (settings.hops != automaticHops)
        return settings.hops;
    int hops = mostAutomaticHops;
    while (hops > fewestAutomaticHops && countPaths(schema, hops) > automaticPathsAtMost)
        --hops;
    // A knowledge graph has thousands of relations.
    return countPaths(schema, hops) > maximumCandidatePaths ? 1 : hops;
}

std::vector<MetaPath> candidatePaths(const Schema& schema, const RunSettings& settings) {
    const int hops = hopsFor(schema, settings);
    const std::set<MetaPath> excluded = pathsNamed(schema, settings.excluded);
    std::vector<MetaPath> paths = enumeratePaths(schema, hops);
    const auto add = [&](const MetaPath& path) {
        if (std::ranges::find(paths, path) == paths.end())
            paths.push_back(path);
    };
    for (const MetaGraph& metaGraph : parseMetaGraphs(schema, settings.graph.metaGraphs))
        if (const std::optional<MetaPath> path = asPath(metaGraph))
            add(*path);
    for (int relation = 0; relation < std::ssize(schema.relations); ++relation)
        if (schema.relations[relation].isDerived)
            add({relation});
    std::erase_if(paths, [&](const MetaPath& path) { return excluded.contains(path); });
    for (const MetaPath& path : pathsNamed(schema, settings.pinned)) {
        if (excluded.contains(path))
            throw InputError(
                Text::tr("The path {0} is both pinned and excluded. Choose one.").with(pathName(schema, path)));
        add(path);
    }
    if (paths.empty())
        throw InputError(Text::tr("Every candidate path is excluded. Exclude fewer, or raise hops."));
    return paths;
}

std::vector<int> candidatesNamed(const Schema& schema, const std::vector<MetaPath>& candidates,
                                 const std::string& list) {
    const std::set<MetaPath> named = pathsNamed(schema, list);
    std::vector<int> numbers;
    for (int number = 0; number < std::ssize(candidates); ++number)
        if (named.contains(candidates[number]))
            numbers.push_back(number);
    return numbers;
}

std::string withPath(const std::string& list, const Schema& schema, const MetaPath& path, bool isIn) {
    std::vector<std::string> names = splitPathNames(list);
    std::erase_if(names,
                  [&](const std::string& name) { return isPathName(schema, name) && pathNamed(schema, name) == path; });
    if (isIn)
        names.push_back(pathName(schema, path));
    return join(names, ", ");
}

} // namespace mps
