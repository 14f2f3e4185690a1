#pragma once

#include "core/base/job.h"
#include "core/data/graph/graph.h"
#include "core/data/graph/meta_path.h"
#include "core/settings/run_settings.h"

namespace mps {

struct PreparedData;
struct RunRecord;
struct SearchSpace;

/// Whether a run's candidates are known before it starts. They are not where a search by the loss removed has
/// automatic hops, or more paths than it could try.
bool areCandidatesListed(const Schema& schema, const RunSettings& settings);

/// The paths that a run starts from, which where they are listed are all: every path of up to some hops and the added
/// meta-graphs, less the excluded ones, and any that is pinned.
/// Throws InputError for a name that is no path, and where there are too many paths or none.
std::vector<MetaPath> candidatePaths(const Schema& schema, const RunSettings& settings);

/// Those that are candidates whatever a trial says of them.
std::vector<MetaPath> certainCandidates(const Schema& schema, const RunSettings& settings);

SearchSpace searchSpaceOf(const PreparedData& data, const RunSettings& settings);
/// Of the paths between the ends of a relation. `schema` is a LinkGraph's. Throws InputError for a pinned path that
/// ends elsewhere.
SearchSpace linkSearchSpaceOf(const Schema& schema, int relation, const RunSettings& settings);

/// The graph with a relation for each fork that the run has found.
Graph withForksOf(const RunRecord& run, Graph graph, const Job& job);

/// The list with a path put in or taken out.
std::string withPath(const std::string& list, const Schema& schema, const MetaPath& path, bool isIn);

/// The numbers of the candidates that a list names, ascending.
std::vector<int> candidatesNamed(const Schema& schema, const std::vector<MetaPath>& candidates,
                                 const std::string& list);

} // namespace mps
