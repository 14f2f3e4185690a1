#pragma once

#include "core/data/graph/labels.h"

#include <optional>

namespace mps {

/// The standard errors on each side of a 95% interval.
constexpr double z95 = 1.959964;

struct Interval {
    double low = 0;
    double high = 0;

    bool operator==(const Interval&) const = default;
};

/// A task's two leading measures, of which more is better: micro and macro F1 of classes, R² and Spearman's ρ of a
/// number, and ROC AUC and mean reciprocal rank of links. The primary one steers a run.
struct Scores {
    double primary = 0;
    double secondary = 0;

    bool operator==(const Scores&) const = default;
};

/// Scores `predicted[i]` against the labels of node `nodes[i]`. Macro F1 is the mean over the classes that are
/// true or predicted in these rows. With one label a row, micro F1 is accuracy.
Scores scoreF1(const Labels& labels, const std::vector<int>& nodes, const std::vector<ClassSet>& predicted);

/// Scores with their 95% intervals, and the rows that they rest on.
struct MeasuredScores : Scores {
    Interval primaryInterval;
    Interval secondaryInterval;
    int rows = 0;
    /// The root mean squared and the mean absolute error of a number, or the hits at 1 and at 10 of links.
    std::vector<double> further;

    /// On fewer rows a score is too uncertain to stand alone, and a headline gives only its interval.
    [[nodiscard]] bool isRough() const { return rows < 100; }
    /// With the intervals that the number of rows implies, where no more is known of them.
    static MeasuredScores on(size_t rows, const Scores& scores);

    bool operator==(const MeasuredScores&) const = default;
};

/// As scoreF1(). Copies of a text, which have one number in `copyGroups`, narrow an interval no more than one does.
MeasuredScores measureF1(const Labels& labels, const std::vector<int>& nodes, const std::vector<ClassSet>& predicted,
                         const std::vector<int>& copyGroups);

struct ClassScores {
    int truth = 0; ///< The rows that have the class.
    int predicted = 0;
    int hits = 0;

    [[nodiscard]] std::optional<double> precision() const { return share(hits, predicted); }
    [[nodiscard]] std::optional<double> recall() const { return share(hits, truth); }
    [[nodiscard]] std::optional<double> f1() const { return share(2 * hits, truth + predicted); }

    /// At 95%, for a class that has an F1.
    [[nodiscard]] Interval f1Interval() const;

private:
    static std::optional<double> share(double part, int whole) {
        return whole > 0 ? std::optional(part / whole) : std::nullopt;
    }
};

std::vector<ClassScores> scoreClasses(const Labels& labels, const std::vector<int>& nodes,
                                      const std::vector<ClassSet>& predicted);

/// The F1 of each row on its own, in percent: 0 or 100 where rows have one label.
using RowScores = std::vector<uint8_t>;

/// Wilson's 95% interval for a share that was measured on `rows` rows.
Interval wilsonInterval(double share, size_t rows);

/// The least difference between two models' mean scores on the same rows that is significant at 95%.
double leastSignificantDifference(const RowScores& a, const RowScores& b);

} // namespace mps
