#pragma once

#include "core/evaluation/split.h"

#include <cmath>

namespace mps {

using Times = std::vector<std::optional<double>>;

/// The commonest class of the training rows; in a multi-label task, also every class that most of them have.
ClassSet majorityClasses(const Labels& labels, const std::vector<int>& training);

/// Gives each node the classes of the training row nearest in time, or the majority where it has no time.
std::vector<ClassSet> predictByTime(const Labels& labels, const Times& times, const std::vector<int>& training,
                                    const std::vector<int>& nodes);

/// When the training rows were posted.
class TrainingPeriods {
public:
    TrainingPeriods(const Labels& labels, const Times& times, const std::vector<int>& training);

    /// It keeps their times to the hour.
    [[nodiscard]] Archive toArchive() const;
    explicit TrainingPeriods(const Archive& archive);

    /// In seconds, from the nearest of them.
    [[nodiscard]] double distanceTo(double time) const;
    /// Whether a time follows a class's period by no more than three times its length.
    [[nodiscard]] bool mayGoOnUntil(double time, int label) const;
    /// Whether it lies in a class's period: from its first training row to its last, and further where those are few.
    [[nodiscard]] bool isWithin(double time, int label) const;

private:
    std::vector<double> times_; ///< Ascending.
    struct Period {
        double first = HUGE_VAL;
        double last = -HUGE_VAL;
        int rows = 0;
    };
    std::vector<Period> ofClass_;
};

/// Whether the held-out rows come from another period than the training rows, so that what the clock says of these
/// would mislead about those. It looks at no label of a test row.
bool heldOutRowsAreFromAnotherTime(const Labels& labels, const Times& times, const Split& split);

} // namespace mps
