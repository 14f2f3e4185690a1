#pragma once

#include "core/formats/text_table.h"
#include "core/workflows/results/run_results.h"

namespace mps {

/// Largest first: event, rows, test_rows, precision, recall, f1, and the distinctive terms of each kind.
TextTable eventTable(const RunResults& results, size_t eventsAtMost, size_t termCount, const Job& job);
/// The errors on the test rows, commonest first: true_event, predicted_event, rows.
TextTable confusionTable(const RunResults& results);
/// The pairs of that table.
std::vector<std::pair<int, int>> commonestErrors(const RunResults& results);

QJsonObject toJson(const Explanation& explanation, const RunModel& model);

} // namespace mps
