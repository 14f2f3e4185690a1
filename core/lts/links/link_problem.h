#pragma once

#include "core/lts/links/pair_reader.h"

namespace mps {

/// Each of these links, followed by its rivals: pairs with its source and a target drawn at random, that are no links.
std::vector<NodePair> withRivals(const LinkGraph& graph, const std::vector<int>& links, uint64_t seed);

/// The validation and the test links.
std::vector<int> heldOutLinks(const Split& split);

/// Predicts whether two nodes are linked. The held-out links are in no graph that it reads.
///
/// A link would give itself away, so the training links are dealt into ten folds, and those of a fold are read in the
/// graph without that fold. Each comes with pairs that are no training links.
class LinkProblem : public ScalarProblem {
public:
    LinkProblem(std::shared_ptr<const LinkGraph> graph, const Split& split, uint64_t seed, const Job& job);

    [[nodiscard]] bool isBinary() const override { return true; }
    Examples& training() override { return training_; }
    Examples& validation() override { return validation_; }
    [[nodiscard]] Scores scoresOf(const std::vector<double>& outputs) const override;
    std::unique_ptr<PathJudge> makeJudge() override;
    [[nodiscard]] Archive fitted(const std::vector<MetaPath>&) const override;

private:
    std::shared_ptr<const LinkGraph> graph_;
    PairExamples training_;
    PairExamples validation_;
};

} // namespace mps
