#pragma once

#include "core/workflows/discovery/discovery.h"

#include <QString>

namespace mps {

/// As a new discovery, whose summary it then has.
Discovery storeDiscovery(const QString& workspace, Discovery discovery, const Job& job);
/// Stores its edits, and returns its new summary.
AnalysisSummary saveEdits(const QString& workspace, const Discovery& discovery);
Discovery storedDiscovery(const QString& workspace, int64_t id, const Job& job);
/// The events of the newest discovery on a data set, if it has one.
std::optional<EventSet> latestEvents(const QString& workspace, int64_t dataset);

} // namespace mps
