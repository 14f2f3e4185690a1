#pragma once

#include "core/data/graph/schema.h"

namespace mps {

/// A walk over the schema from the target type, as the relations that it takes. The empty walk is the node itself.
using MetaPath = std::vector<int>;

constexpr int maximumCandidatePaths = 20'000;

/// The number of walks of 0 to `hops` hops, without listing them.
double countPaths(const Schema& schema, int hops);

/// Every walk of 0 to `hops` hops, shortest first. Throws InputError past maximumCandidatePaths.
std::vector<MetaPath> enumeratePaths(const Schema& schema, int hops);

int endType(const Schema& schema, const MetaPath& path);

struct PathStep {
    std::string letter;
    int colour = 0;
    std::string via; ///< The relation that led here, where the letters alone do not tell.
};

/// A path as people read it.
struct PathDescription {
    std::string name; ///< Such as `TUT` or `P[cite]P`.
    std::string sentence;
    std::vector<PathStep> steps;
};

std::string pathName(const Schema& schema, const MetaPath& path);
PathDescription describePath(const Schema& schema, const MetaPath& path);
std::vector<PathDescription> describePaths(const Schema& schema, const std::vector<MetaPath>& paths);

/// The path with this name, in any letter case. Throws InputError where the schema has none.
MetaPath pathNamed(const Schema& schema, const std::string& name);

bool isPathName(const Schema& schema, const std::string& name);

/// The names of a list joined with commas, semicolons or spaces. Those inside brackets belong to a relation.
std::vector<std::string> splitPathNames(const std::string& list);

} // namespace mps
