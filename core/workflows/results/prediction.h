#pragma once

#include "core/workflows/results/scoring.h"
#include "core/workflows/results/value_model.h"

#include <variant>

namespace mps {

/// What a run that predicts classes or a number makes of some rows.
struct Predicted {
    /// Of new messages or a new graph, or without `input` of the run's own rows.
    Predicted(const Workspace& workspace, int64_t run, const DatasetPointer& input, Detail detail, const Job& job);

    Task task;
    std::variant<ScoredRows, ScoredValues> rows;

    /// This must outlive it.
    [[nodiscard]] LongTable table() const;
    [[nodiscard]] const std::vector<std::string>& notes() const;
    /// Against the input's own labels, on the rows that the run did not learn from.
    [[nodiscard]] const std::optional<MeasuredScores>& scores() const;
    /// rows, notes, against_labels, and for classes also known.
    [[nodiscard]] QJsonObject toJson() const;
};

} // namespace mps
