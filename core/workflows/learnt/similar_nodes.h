#pragma once

#include "core/inspection/graph_inspection.h"
#include "core/io/text_table.h"
#include "core/workflows/results/learnt_model.h"

namespace mps {

constexpr int64_t similarNodesAtMost = 1000;

struct SimilarNode {
    struct Reason {
        int path = 0;
        double likeness = 0;        ///< The cosine of the two nodes' features on this path.
        std::optional<Node> shared; ///< Where the path most often ends from both.
    };

    int node = 0;
    double similarity = 0;       ///< The cosine in the trained embedding, about its mean.
    std::vector<Reason> reasons; ///< The paths on which the two are most alike.
};

/// Finds the nodes of one type that a model takes to be alike. Threads may share it.
class SimilarNodes {
public:
    SimilarNodes(LearntPointer model, int type, const Job& job);

    [[nodiscard]] const LearntPointer& model() const { return model_; }
    [[nodiscard]] int type() const { return type_; }

    /// The most similar first.
    [[nodiscard]] std::vector<SimilarNode> of(int node, int64_t count, const Job& job) const;
    /// As in “APA (0.91, both reach …)”.
    [[nodiscard]] QString describe(const SimilarNode::Reason& reason) const;
    /// id, name, similarity and paths.
    [[nodiscard]] TextTable tableOf(const std::vector<SimilarNode>& similar) const;

private:
    [[nodiscard]] std::optional<Node> sharedEnd(int path, int one, int other) const;

    LearntPointer model_;
    int type_;
    MetaPath route_;
    DenseMatrix embedding_;
    std::map<int, DenseMatrix> features_; ///< By path, centred and of length 1.
};

} // namespace mps
