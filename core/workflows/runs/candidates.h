#pragma once

#include "core/data/graph/meta_path.h"
#include "core/settings/run_settings.h"

namespace mps {

/// The hops that the settings ask for. Automatic ones are as many as leave few enough paths to try each often.
int hopsFor(const Schema& schema, const RunSettings& settings);

/// Every path of up to that many hops and the added meta-graphs, less the excluded ones, and any that is pinned.
/// Throws InputError for a name that is no path, and where there are too many paths or none.
std::vector<MetaPath> candidatePaths(const Schema& schema, const RunSettings& settings);

/// The list with a path put in or taken out.
std::string withPath(const std::string& list, const Schema& schema, const MetaPath& path, bool isIn);

/// The numbers of the candidates that a list names, ascending.
std::vector<int> candidatesNamed(const Schema& schema, const std::vector<MetaPath>& candidates,
                                 const std::string& list);

} // namespace mps
