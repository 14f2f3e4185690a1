#pragma once

#include "core/io/text_table.h"
#include "core/reports/privacy/redactor.h"
#include "core/workflows/results/run_results.h"

namespace mps {

/// Largest first: event; rows, which are those labelled so and the unlabelled ones predicted so; test_rows, precision,
/// recall, and f1 with its interval; and then the distinctive terms of each kind.
TextTable eventTable(const RunResults& results, size_t eventsAtMost, size_t termCount, const Job& job,
                     const Redactor& redactor = {});
/// The errors on the test rows, commonest first: true_event, predicted_event, rows.
TextTable confusionTable(const RunResults& results);
/// The pairs of that table.
std::vector<std::pair<int, int>> commonestErrors(const RunResults& results);

QJsonObject toJson(const Explanation& explanation, const RunModel& model);

} // namespace mps
