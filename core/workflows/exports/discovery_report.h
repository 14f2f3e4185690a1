#pragma once

#include "core/workflows/discovery/discovery.h"
#include "core/workflows/exports/report_document.h"
#include "core/workflows/privacy.h"

namespace mps {

/// `shared` is the events' data set as it may be shown.
void addDiscoveredEvents(ReportDocument& report, EventSet set, const SharedData& shared, const Job& job);

/// By the file's extension: a report (html, pdf), or else each message's event as a table.
void exportDiscovery(const Discovery& discovery, UserNames names, const QString& path, const Job& job);

} // namespace mps
