#pragma once

#include "core/figures/documents/report_document.h"
#include "core/workflows/discovery/discovery.h"
#include "core/workflows/privacy.h"

namespace mps {

void addDiscoveredEvents(ReportDocument& report, EventSet set, const EventSpace& space, const Redactor& redactor,
                         const Job& job);
/// Tells the reader what was taken out, if anything.
void addNoteOnRedaction(ReportDocument& report, const Redactor& redactor);

/// By the file's extension: a report (html, pdf), or else each message's event as a table.
void exportDiscovery(const Discovery& discovery, UserNames names, const QString& path, const Job& job);

} // namespace mps
