#include "core/evaluation/metrics.h"

#include <algorithm>
#include <cmath>

namespace mps {
namespace {

constexpr double z95 = 1.959964;

} // namespace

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

RowScores scoreRows(const Labels& labels, const std::vector<int>& nodes, const std::vector<ClassSet>& predicted) {
    RowScores scores(nodes.size());
    for (size_t row = 0; row < nodes.size(); ++row) {
        const ClassSet& truth = labels.ofNode[nodes[row]];
        const size_t hits =
            std::ranges::count_if(predicted[row], [&](int label) { return std::ranges::binary_search(truth, label); });
        scores[row] = static_cast<uint8_t>(200 * hits / (truth.size() + predicted[row].size()));
    }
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
