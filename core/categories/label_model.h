#pragma once

#include "core/compute/ridge.h"

namespace mps {

/// Texts with the scores that a scheme alone gives them.
struct ScoredTexts {
    MixedRows texts;
    DenseMatrix prior;

    [[nodiscard]] ScoredTexts select(const std::vector<int>& rows) const {
        return {texts.select(rows), prior(rows, Eigen::placeholders::all)};
    }
};

/// Corrects a scheme's scores by labels: a ridge regression of what the scheme got wrong, on the texts and on its own
/// scores. So a few labels change little but what is like them, and many overrule it.
class LabelModel {
public:
    /// Where a category has far fewer labels than its share of the `sample`, some of its rows there stand as they are
    /// scored. Otherwise a batch of labels of one category would draw all messages into it.
    LabelModel(const ScoredTexts& sample, const ScoredTexts& labelled, const std::vector<int>& categories,
               const Job& job);

    [[nodiscard]] DenseMatrix operator()(const ScoredTexts& rows) const;

private:
    Ridge correction_;
};

/// How far each row's best score leads its second. It is 0 with fewer than two categories.
Eigen::VectorXf leadsOf(const DenseMatrix& scores);

/// Those of the `open` rows whose labels would teach most, best first. Of a pool that leans to close calls, it takes
/// each time the row that would most lower the variance of the others' scores, so no two that it takes are alike.
std::vector<int> mostInstructive(const ScoredTexts& rows, const DenseMatrix& scores, std::vector<int> open,
                                 const ScoredTexts& labelled, size_t count, const Job& job);

} // namespace mps
