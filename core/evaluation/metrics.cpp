#include "core/evaluation/metrics.h"

#include <algorithm>

namespace mps {

Scores scoreF1(const Labels& labels, const std::vector<int>& nodes, const std::vector<ClassSet>& predicted) {
    // F1 = 2·hits / (true + predicted), so two counts a class suffice.
    std::vector<double> hits(labels.classes.size());
    std::vector<double> mentions(labels.classes.size());
    for (size_t row = 0; row < nodes.size(); ++row) {
        const ClassSet& truth = labels.ofNode[nodes[row]];
        for (const int label : truth)
            ++mentions[label];
        for (const int label : predicted[row]) {
            ++mentions[label];
            hits[label] += std::ranges::binary_search(truth, label) ? 1 : 0;
        }
    }
    double allHits = 0;
    double allMentions = 0;
    double sumOfF1 = 0;
    int present = 0;
    for (size_t label = 0; label < hits.size(); ++label) {
        if (mentions[label] == 0)
            continue;
        allHits += hits[label];
        allMentions += mentions[label];
        sumOfF1 += 2 * hits[label] / mentions[label];
        ++present;
    }
    return present == 0 ? Scores{} : Scores{2 * allHits / allMentions, sumOfF1 / present};
}

} // namespace mps
