#pragma once

#include "core/data/graph/labels.h"
#include "core/data/graph/matrix.h"

#include <optional>

namespace mps {

/// The best class of each row of scores, and with it every other that scores above `threshold`, if that is given.
std::vector<ClassSet> decide(const DenseMatrix& scores, std::optional<float> threshold);

/// The same for an SVM's scores, in a task with such labels.
inline std::vector<ClassSet> classesByMargin(const DenseMatrix& scores, const Labels& labels) {
    return decide(scores, labels.isMultiLabel() ? std::optional(0.0F) : std::nullopt);
}

/// Turns the scores of the paths, and of a linear model where there is one, into calibrated logits.
struct Blend {
    float pathScale = 1;
    float linearScale = 0;
    float offset = 0;       ///< Matters in multi-label tasks only.
    double linearShare = 0; ///< The part of the spread between a row's logits that comes from the linear model.

    /// `linear` may be empty.
    [[nodiscard]] DenseMatrix operator()(const DenseMatrix& paths, const DenseMatrix& linear) const;

    /// The blend of least loss on these nodes. Where they say little, the two models count alike.
    static Blend fit(const DenseMatrix& paths, const DenseMatrix& linear, const Labels& labels,
                     const std::vector<int>& nodes);
};

/// Of each class, from calibrated logits. They sum to 1 unless the task is multi-label.
DenseMatrix probabilitiesOf(const DenseMatrix& logits, bool isMultiLabel);

/// The mean cross-entropy of logits, a row per node: over the classes, or for each class of a multi-label task.
double logLoss(const DenseMatrix& logits, const Labels& labels, const std::vector<int>& nodes);

/// The logit above which a class is worth predicting. For calibrated scores, F1 is greatest where the probability
/// exceeds half of the F1 that can be reached.
float thresholdForF1(double microF1);

} // namespace mps
