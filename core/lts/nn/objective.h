#pragma once

#include "core/compute/tensor.h"
#include "core/evaluation/metrics.h"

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
    /// The likeliest class of each row; in a multi-label task, a 0/1 row that marks it and every other above one half.
    /// The logits may be those of several models, one after another along a first dimension.
    [[nodiscard]] Tensor decide(const Tensor& logits) const;
    /// For each model and row: the classes that are both given and true, and those given plus those true.
    struct Agreement {
        Tensor hits;
        Tensor mentions;

        /// For each model, in double precision.
        [[nodiscard]] Tensor microF1() const;
        /// Of one model, once the counts are on the host.
        [[nodiscard]] RowScores rowScores(int64_t model) const;
    };
    [[nodiscard]] Agreement agreementOf(const Tensor& decisions, const Tensor& nodes) const;
    /// One model's decisions, once they are on the host in float32.
    [[nodiscard]] std::vector<ClassSet> classesOf(const Tensor& decisions) const;

private:
    bool isMultiLabel_;
    Tensor targets_; ///< A class number per node, or a 0/1 row per node.
};

} // namespace mps
