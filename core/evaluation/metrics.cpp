#include "core/evaluation/metrics.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace mps {

std::vector<ClassScores> scoreClasses(const Labels& labels, const std::vector<int>& nodes,
                                      const std::vector<ClassSet>& predicted) {
    std::vector<ClassScores> classes(labels.classes.size());
    for (size_t row = 0; row < nodes.size(); ++row) {
        const ClassSet& truth = labels.ofNode[nodes[row]];
        for (const int label : truth)
            ++classes[label].truth;
        for (const int label : predicted[row]) {
            ++classes[label].predicted;
            classes[label].hits += std::ranges::binary_search(truth, label) ? 1 : 0;
        }
    }
    return classes;
}

Scores scoreF1(const Labels& labels, const std::vector<int>& nodes, const std::vector<ClassSet>& predicted) {
    double allHits = 0;
    double allMentions = 0;
    double sumOfF1 = 0;
    int present = 0;
    for (const ClassScores& scores : scoreClasses(labels, nodes, predicted)) {
        allHits += scores.hits;
        allMentions += scores.truth + scores.predicted;
        sumOfF1 += scores.f1().value_or(0);
        present += scores.f1() ? 1 : 0;
    }
    return present == 0 ? Scores{} : Scores{2 * allHits / allMentions, sumOfF1 / present};
}

Interval ClassScores::f1Interval() const {
    // F1 is 2J / (1 + J), where J is the share of hits among the rows that have the class or are given it.
    const int either = truth + predicted - hits;
    const Interval share = wilsonInterval(static_cast<double>(hits) / either, either);
    return {2 * share.low / (1 + share.low), 2 * share.high / (1 + share.high)};
}

MeasuredScores MeasuredScores::on(size_t rows, const Scores& scores) {
    return {scores, wilsonInterval(scores.primary, rows), wilsonInterval(scores.secondary, rows),
            static_cast<int>(rows)};
}

MeasuredScores measureF1(const Labels& labels, const std::vector<int>& nodes, const std::vector<ClassSet>& predicted,
                         const std::vector<int>& copyGroups) {
    std::unordered_set<int> texts;
    for (const int node : nodes)
        texts.insert(copyGroups.empty() || copyGroups[node] < 0 ? -1 - node : copyGroups[node]);
    MeasuredScores scores = MeasuredScores::on(texts.size(), scoreF1(labels, nodes, predicted));
    scores.rows = static_cast<int>(nodes.size());

    // Small classes make macro F1 less sure than its rows suggest. Each class's F1 has the variance
    // F(1 − F)(2 − F) / mentions, which is doubled because an error counts against two classes.
    double variance = 0;
    double classes = 0;
    for (const ClassScores& own : scoreClasses(labels, nodes, predicted)) {
        if (!own.f1())
            continue;
        const double mentions = own.truth + own.predicted + 2;
        const double smoothed = (2 * own.hits + 1) / mentions;
        variance += 2 * smoothed * (1 - smoothed) * (2 - smoothed) / mentions;
        ++classes;
    }
    // With few rows a class, macro F1 is also biased, for which the last factor allows.
    const auto distinct = static_cast<double>(texts.size());
    const double half = z95 * std::sqrt(variance * scores.rows / distinct) / classes * (1 + classes / distinct);
    scores.secondaryInterval = {std::max(std::min(scores.secondaryInterval.low, scores.secondary - half), 0.0),
                                std::min(std::max(scores.secondaryInterval.high, scores.secondary + half), 1.0)};
    return scores;
}

Interval wilsonInterval(double share, size_t rows) {
    const double spread = z95 * z95 / static_cast<double>(rows);
    const double centre = (share + spread / 2) / (1 + spread);
    const double half = std::sqrt(spread * share * (1 - share) + spread * spread / 4) / (1 + spread);
    return {std::max(centre - half, 0.0), std::min(centre + half, 1.0)};
}

double leastSignificantDifference(const RowScores& a, const RowScores& b) {
    // With one label a row this is McNemar's test: only the rows on which the models disagree count.
    double squares = 0;
    for (size_t row = 0; row < a.size(); ++row)
        squares += std::pow((a[row] - b[row]) / 100.0, 2);
    return z95 * std::sqrt(squares) / static_cast<double>(a.size());
}

} // namespace mps
