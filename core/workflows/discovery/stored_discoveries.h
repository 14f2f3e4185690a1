#pragma once

#include "core/workflows/discovery/discovery.h"
#include "core/workflows/workspace.h"

#include <QString>

namespace mps {

/// The one result of a discovery's record.
Archive resultOfDiscovery(const EventSet& set, const GraphSettings& settings);

/// As a new discovery, whose summary it then has.
Discovery storeDiscovery(const Workspace& workspace, Discovery discovery, const Job& job);
/// Stores its edits, and returns its new summary.
Record saveEdits(const Workspace& workspace, const Discovery& discovery);
Discovery storedDiscovery(const Workspace& workspace, int64_t id, const Job& job);
/// The events of the newest discovery on a data set, if it has one.
std::optional<EventSet> latestEvents(const Workspace& workspace, DataVersion data, int64_t* number = nullptr);

} // namespace mps
