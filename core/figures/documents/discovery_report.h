#pragma once

#include "core/figures/documents/report_document.h"
#include "core/workflows/discovery/discovery.h"
#include "core/workflows/privacy.h"
#include "core/workflows/selection/selected_rows.h"

namespace mps {

void addDiscoveredEvents(ReportDocument& report, EventSet set, const EventSpace& space, const Redactor& redactor,
                         const Job& job, const SelectedRows* selected = nullptr);
/// Tells the reader what was taken out, if anything.
void addNoteOnRedaction(ReportDocument& report, const Redactor& redactor);

/// By the file's extension: a report (html, pdf), or else each message's event as a table.
void exportDiscovery(const Discovery& discovery, UserNames names, const QString& path, const Job& job,
                     const SelectedRows* selected = nullptr);

/// The sentence by which a document says that it is of a selection.
QString sentenceOnSelection(const SelectedRows& selected, const Redactor& redactor);

} // namespace mps
