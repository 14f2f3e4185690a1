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
/// `space` is that of its messages, if it is at hand.
Discovery storedDiscovery(const Workspace& workspace, int64_t id, const Job& job,
                          const std::shared_ptr<const EventSpace>& space = {});
/// The newest discovery on a data set, if it has one, without its space.
std::optional<Discovery> latestDiscovery(const Workspace& workspace, DataVersion data);

} // namespace mps
