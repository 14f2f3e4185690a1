#include "core/workflows/runs/candidates.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/lts/task.h"
#include "core/spectral/strongest_links.h"
#include "core/workflows/prepare.h"
#include "core/workflows/runs/run_record.h"

#include <algorithm>
#include <set>

namespace mps {
namespace {

constexpr int openingHopsAtMost = 4;
constexpr double listedPathsAtMost = 500;
/// Paths times links, which is what it costs to try them all.
constexpr double listedWorkAtMost = 5e8;

std::set<MetaPath> pathsNamed(const Schema& schema, const std::string& list) {
    std::set<MetaPath> paths;
    for (const std::string& name : splitPathNames(list))
        paths.insert(pathNamed(schema, name));
    return paths;
}

struct Exclusions {
    std::set<MetaPath> paths;
    std::vector<MetaGraph> forks;
};

Exclusions excludedIn(const Schema& schema, const RunSettings& settings) {
    Exclusions excluded;
    for (const std::string& name : splitPathNames(settings.excluded)) {
        const std::optional<MetaGraph> fork = forkNamed(schema, name);
        if (fork)
            excluded.forks.push_back(*fork);
        if (!fork || isPathName(schema, name))
            excluded.paths.insert(pathNamed(schema, name));
    }
    return excluded;
}

double linksOf(const Schema& schema) {
    double links = 0;
    for (const Relation& relation : schema.relations)
        links += relation.isDerived ? 0 : static_cast<double>(relation.links);
    return links;
}

/// As many as leave few enough paths to try each often.
int openingHops(const Schema& schema, const RunSettings& settings) {
    const int fewest = settings.lts.searchesTree() ? 1 : 2;
    int hops = openingHopsAtMost;
    while (hops > fewest && countPaths(schema, hops) > openingPathsAtMost)
        --hops;
    // A knowledge graph has thousands of relations.
    hops = countPaths(schema, hops) > maximumCandidatePaths ? 1 : hops;
    return settings.hops == automaticHops ? hops : std::min(hops, settings.hops);
}

/// `paths` with the added meta-graphs and the pinned paths, and without the excluded ones.
std::vector<MetaPath> completed(std::vector<MetaPath> paths, const Schema& schema, const RunSettings& settings) {
    const std::set<MetaPath> excluded = excludedIn(schema, settings).paths;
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
    return paths;
}

} // namespace

bool areCandidatesListed(const Schema& schema, const RunSettings& settings) {
    if (!settings.lts.searchesTree() || settings.task == Task::LinkPrediction)
        return !settings.lts.searchesTree();
    const double count = countPaths(schema, settings.hops);
    return settings.hops != automaticHops && count <= listedPathsAtMost && count * linksOf(schema) <= listedWorkAtMost;
}

std::vector<MetaPath> certainCandidates(const Schema& schema, const RunSettings& settings) {
    return areCandidatesListed(schema, settings) ? candidatePaths(schema, settings) : completed({}, schema, settings);
}

SearchSpace searchSpaceOf(const PreparedData& data, const RunSettings& settings) {
    const Schema& schema = data.schema;
    const Exclusions exclusions = excludedIn(schema, settings);
    SearchSpace space{.isListed = areCandidatesListed(schema, settings),
                      .hops = settings.hops == automaticHops ? std::nullopt : std::optional(settings.hops),
                      .opening = enumeratePaths(schema, openingHops(schema, settings)),
                      .excluded = exclusions.paths};
    if (space.isListed || data.pipeline || !settings.lts.findsForks)
        return space;
    const double work = std::clamp(20 * linksOf(schema), 3e6, 5e7);
    space.linksOfFork = [graph = data.graph, work,
                         excluded = exclusions.forks](const Stage& branches) -> std::optional<SparseMatrix> {
        const std::string name = metaGraphName(graph->schema(), {branches});
        // The user has added it, or ruled it out.
        if (std::ranges::count(graph->schema().relations, name, &Relation::name) > 0 ||
            std::ranges::count(excluded, MetaGraph{branches}) > 0)
            return std::nullopt;
        try {
            return strongestLinks(*graph, {branches}, {work, work}, {});
        } catch (const InputError&) { // It is too dense, or has negative weights.
            return std::nullopt;
        }
    };
    return space;
}

SearchSpace linkSearchSpaceOf(const Schema& schema, int relation, const RunSettings& settings) {
    const int end = schema.relations[relation].target;
    SearchSpace space{.isListed = false,
                      .hops = settings.hops == automaticHops ? std::nullopt : std::optional(settings.hops),
                      .excluded = excludedIn(schema, settings).paths,
                      .endType = end};
    // The one would be the link itself, and the other compares the features of the two ends.
    space.excluded.insert({relation});
    if (schema.types[end].featureWidth == 0)
        space.excluded.insert({});
    for (const MetaPath& path : pathsNamed(schema, settings.pinned))
        if (endType(schema, path) != end || path == MetaPath{relation})
            throw InputError(
                Text::tr("The path {0} cannot predict these links. Pin another that leads from {1} to {2}.")
                    .with(pathName(schema, path), schema.types[schema.target].letter, schema.types[end].letter));
    for (int hops = 0; hops <= space.hops.value_or(openingHopsAtMost) && hops <= openingHopsAtMost &&
                       countPaths(schema, hops) <= maximumCandidatePaths;
         ++hops) {
        std::vector<MetaPath> paths = enumeratePaths(schema, hops);
        std::erase_if(
            paths, [&](const MetaPath& path) { return endType(schema, path) != end || space.excluded.contains(path); });
        if (paths.size() > openingPathsAtMost && hops > 2 && !space.opening.empty())
            break;
        paths.resize(std::min<size_t>(paths.size(), size_t{4} * openingPathsAtMost));
        space.opening = std::move(paths);
    }
    if (space.opening.empty() && settings.pinned.empty())
        throw InputError(Text::tr("No path is left that leads from {0} to {1}. Raise hops, or exclude fewer.")
                             .with(schema.types[schema.target].letter, schema.types[end].letter));
    return space;
}

Graph withForksOf(const RunRecord& run, Graph graph, const Job& job) {
    for (const Stage& branches : run.branchesOfCandidates())
        if (branches.size() > 1 && graph.schema().relations.size() < run.schema.relations.size())
            addFork(graph, branches, strongestLinks(graph, {branches}, {}, job));
    Archive::require(graph.schema().relations.size() == run.schema.relations.size(), "paths");
    return graph;
}

std::vector<MetaPath> candidatePaths(const Schema& schema, const RunSettings& settings) {
    const bool takesAll = settings.hops != automaticHops && areCandidatesListed(schema, settings);
    std::vector<MetaPath> paths =
        completed(enumeratePaths(schema, takesAll ? settings.hops : openingHops(schema, settings)), schema, settings);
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
