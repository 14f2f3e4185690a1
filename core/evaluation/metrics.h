#pragma once

#include "core/evaluation/labels.h"

namespace mps {

struct Scores {
    double microF1 = 0;
    double macroF1 = 0;

    bool operator==(const Scores&) const = default;
};

/// Scores `predicted[i]` against the labels of node `nodes[i]`. Macro F1 is the mean over the classes that are
/// true or predicted in these rows. With one label a row, micro F1 is accuracy.
Scores scoreF1(const Labels& labels, const std::vector<int>& nodes, const std::vector<ClassSet>& predicted);

} // namespace mps
