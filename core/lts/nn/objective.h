#pragma once

#include "core/evaluation/labels.h"
#include "core/lts/nn/tensor.h"

namespace mps {

/// The loss: cross-entropy over the classes, or for a multi-label task a binary one for each class.
class Objective {
public:
    Objective(const Labels& labels, at::Device device);

    struct Loss {
        Tensor value; ///< The mean over the rows.
        Tensor gradient;
    };
    [[nodiscard]] Loss lossAndGradient(const Tensor& logits, const Tensor& nodes, double smoothing) const;
    [[nodiscard]] Tensor loss(const Tensor& logits, const Tensor& nodes) const;
    /// The likeliest class of each row; in a multi-label task, also every other above one half.
    [[nodiscard]] std::vector<ClassSet> decide(const Tensor& logits) const;

private:
    bool isMultiLabel_;
    Tensor targets_; ///< A class number per node, or a 0/1 row per node.
};

} // namespace mps
