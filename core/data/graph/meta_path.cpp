#include "core/data/graph/meta_path.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/data/graph/meta_graph.h"
#include "core/settings/run_settings.h"

#include <numeric>
#include <ranges>

namespace mps {
namespace {

bool isProjection(const Schema& schema, const MetaPath& path) {
    return !path.empty() && schema.relations[path.front()].isDerived && endType(schema, path) == schema.target;
}

std::vector<PathStep> stepsOf(const Schema& schema, const MetaPath& path) {
    const NodeType& start = schema.types[schema.target];
    std::vector<PathStep> steps{{start.letter, start.colour, {}}};
    if (isProjection(schema, path)) {
        const std::string& name = schema.relations[path.front()].name;
        return {steps.front(),
                {start.letter, start.colour, name.substr(start.letter.size(), name.size() - 2 * start.letter.size())}};
    }
    for (const int relation : path) {
        const NodeType& type = schema.types[schema.relations[relation].target];
        steps.push_back(
            {type.letter, type.colour, schema.isAmbiguous(relation) ? schema.relations[relation].name : ""});
    }
    return steps;
}

/// The longest path whose name `name` starts with, or the empty one.
MetaPath longestMatch(const Schema& schema, const std::string& name) {
    const std::string wanted = inLowerCase(name);
    std::vector<MetaPath> open(1);
    MetaPath longest;
    while (!open.empty()) {
        const MetaPath path = std::move(open.back());
        open.pop_back();
        const std::string own = inLowerCase(pathName(schema, path));
        if (!wanted.starts_with(own))
            continue;
        if (own.size() > pathName(schema, longest).size())
            longest = path;
        for (int relation = 0; relation < std::ssize(schema.relations); ++relation)
            if (schema.relations[relation].source == endType(schema, path) && std::ssize(path) < maximumHops &&
                !isProjection(schema, path) && (path.empty() || !schema.relations[relation].isDerived))
                open.emplace_back(path).push_back(relation);
    }
    return longest;
}

/// Whether the hop at `hop` and the next go out to another type and straight back, as in "the same user".
bool isRoundTrip(const Schema& schema, const MetaPath& path, size_t hop) {
    if (hop + 1 == path.size() || schema.isAmbiguous(path[hop]) || schema.isAmbiguous(path[hop + 1]))
        return false;
    const Relation& out = schema.relations[path[hop]];
    return out.source != out.target && schema.relations[path[hop + 1]].target == out.source;
}

/// Wraps the phrase so far in one more clause for each hop or round trip.
std::string sentenceOf(const Schema& schema, const MetaPath& path) {
    const std::string own = schema.types[schema.target].shownNoun();
    if (path.empty())
        return Text::tr("the {0} itself").with(own);
    if (const auto fork =
            isProjection(schema, path) ? forkNamed(schema, schema.relations[path.front()].name) : std::nullopt)
        return describeMetaGraph(schema, *fork).sentence;
    if (isProjection(schema, path))
        return Text::tr("{0} joined to the {1} by this meta-graph")
            .with(schema.types[schema.target].shownPlural(), own);
    if (path.size() > 1 && std::ranges::all_of(path, std::bind_front(&Schema::isAmbiguous, &schema))) {
        std::string steps = Text::tr("“{0}”").with(schema.relations[path.front()].name);
        for (const int relation : path | std::views::drop(1))
            steps = Text::tr("{0}, then “{1}”").with(steps, schema.relations[relation].name);
        return Text::tr("{0} reached from the {1} by {2}")
            .with(schema.types[endType(schema, path)].shownPlural(), own, steps);
    }
    std::string phrase = Text::tr("the {0}").with(own);
    for (size_t hop = 0; hop < path.size(); ++hop) {
        const Relation& relation = schema.relations[path[hop]];
        const NodeType& reached = schema.types[relation.target];
        if (isRoundTrip(schema, path, hop)) {
            const std::string peers = schema.types[relation.source].shownPlural();
            phrase = relation.name == readsLike && relation.source == schema.target
                         ? Text::tr("{0} that read like {1}").with(peers, phrase)
                     : hop == 0 ? Text::tr("{0} with the same {1}").with(peers, reached.shownNoun())
                                : Text::tr("{0} with the same {1} as {2}").with(peers, reached.shownNoun(), phrase);
            ++hop;
        } else if (schema.isAmbiguous(path[hop])) {
            phrase = Text::tr("{0} reached by “{1}” from {2}").with(reached.shownPlural(), relation.name, phrase);
        } else if (relation.source == relation.target) {
            phrase = Text::tr("{0} linked to {1}").with(reached.shownPlural(), phrase);
        } else {
            phrase = Text::tr("{0} of {1}").with(reached.shownPlural(), phrase);
        }
    }
    return phrase;
}

} // namespace

double countPaths(const Schema& schema, int hops) {
    std::vector<double> endingAt(schema.types.size());
    endingAt[schema.target] = 1;
    double total = 1;
    for (int hop = 0; hop < hops; ++hop) {
        std::vector<double> next(endingAt.size());
        for (const Relation& relation : schema.relations)
            next[relation.target] += relation.isDerived ? 0 : endingAt[relation.source];
        endingAt = std::move(next);
        total += std::reduce(endingAt.begin(), endingAt.end());
    }
    return total;
}

std::vector<MetaPath> enumeratePaths(const Schema& schema, int hops) {
    if (const double count = countPaths(schema, hops); count > maximumCandidatePaths) {
        int fitting = hops;
        while (countPaths(schema, fitting) > maximumCandidatePaths)
            --fitting;
        throw InputError(Text::tr("{0} hops give {1:.0f} candidate paths, too many to hold in memory (the limit is "
                                  "{2}). Lower hops to {3} or fewer.")
                             .with(hops, count, maximumCandidatePaths, fitting));
    }
    std::vector<MetaPath> paths(1);
    for (size_t next = 0; next < paths.size() && std::ssize(paths[next]) < hops; ++next) {
        for (int relation = 0; relation < std::ssize(schema.relations); ++relation) {
            if (schema.relations[relation].source != endType(schema, paths[next]) ||
                schema.relations[relation].isDerived)
                continue;
            MetaPath longer = paths[next];
            longer.push_back(relation);
            paths.push_back(std::move(longer));
        }
    }
    return paths;
}

int endType(const Schema& schema, const MetaPath& path) {
    return path.empty() ? schema.target : schema.relations[path.back()].target;
}

std::string pathName(const Schema& schema, const MetaPath& path) {
    if (isProjection(schema, path))
        return schema.relations[path.front()].name;
    std::string name;
    for (const PathStep& step : stepsOf(schema, path))
        name += step.via.empty() ? step.letter : '[' + step.via + ']' + step.letter;
    return name;
}

PathDescription describePath(const Schema& schema, const MetaPath& path) {
    return {pathName(schema, path), sentenceOf(schema, path), stepsOf(schema, path)};
}

std::vector<PathDescription> describePaths(const Schema& schema, const std::vector<MetaPath>& paths) {
    std::vector<PathDescription> descriptions;
    descriptions.reserve(paths.size());
    for (const MetaPath& path : paths)
        descriptions.push_back(describePath(schema, path));
    return descriptions;
}

MetaPath pathNamed(const Schema& schema, const std::string& name) {
    MetaPath furthest = longestMatch(schema, name);
    if (isPathName(schema, name))
        return furthest;
    if (const std::optional<MetaGraph> fork = forkNamed(schema, name)) {
        for (int relation = 0; relation < std::ssize(schema.relations); ++relation)
            if (schema.relations[relation].isDerived && forkNamed(schema, schema.relations[relation].name) == fork)
                return {relation};
        throw InputError(
            Text::tr("The meta-graph {0} is no candidate yet. Add it to the setting “metagraphs” of a new run.")
                .with(name));
    }
    std::vector<std::string> nearest{pathName(schema, furthest)};
    for (int relation = 0; relation < std::ssize(schema.relations); ++relation) {
        if (schema.relations[relation].source == endType(schema, furthest) && !schema.relations[relation].isDerived &&
            !isProjection(schema, furthest)) {
            furthest.push_back(relation);
            nearest.push_back(pathName(schema, furthest));
            furthest.pop_back();
        }
    }
    throw InputError(Text::tr("{0} is not a path of this graph. The nearest are {1}.")
                         .with(quotedExcerpt(name), join(nearest, ", ")));
}

bool isPathName(const Schema& schema, const std::string& name) {
    return inLowerCase(pathName(schema, longestMatch(schema, name))) == inLowerCase(name);
}

std::vector<std::string> splitPathNames(const std::string& list) {
    std::vector<std::string> names(1);
    int depth = 0;
    for (const char byte : list) {
        depth += (byte == '[' || byte == '(' ? 1 : 0) - (byte == ']' || byte == ')' ? 1 : 0);
        if (depth <= 0 && (byte == ',' || byte == ';' || byte == ' '))
            names.emplace_back();
        else
            names.back() += byte;
    }
    std::erase(names, "");
    return names;
}

} // namespace mps
