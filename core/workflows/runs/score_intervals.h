#pragma once

#include "core/workflows/runs/run_record.h"

namespace mps {

class Database;

/// Stores the intervals of a run's scores and of its references'. Call inside a transaction.
void saveIntervals(Database& database, const RunRecord& run);

/// Puts the intervals to a run's scores as they are read.
class StoredIntervals {
public:
    StoredIntervals(Database& database, int64_t run);

    /// `model` is absent for the run's own scores.
    [[nodiscard]] MeasuredScores of(const Scores& scores, Part part, std::optional<Reference> model = {}) const;

private:
    Archive intervals_;
    std::vector<int64_t> splitSizes_; ///< For a run of version 0.1, which stored no intervals.
};

} // namespace mps
