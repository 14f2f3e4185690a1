#pragma once

#include "core/lts/links/link_scorer.h"
#include "core/workflows/results/learnt_model.h"

#include <mutex>

namespace mps {

/// A stored run that predicts links. It scores in the whole graph, with the links that were held out put back.
class LinkModel : public LearntModel {
public:
    /// Throws InputError where the run has no model, or another task.
    static std::shared_ptr<const LinkModel> load(const Workspace& workspace, int64_t run, const Job& job);
    explicit LinkModel(LoadedRun loaded);

    [[nodiscard]] const LinkGraph& links() const { return *links_; }
    /// As the data's own schema numbers it.
    [[nodiscard]] int relation() const { return relation_; }
    [[nodiscard]] LinkScorer scorer(const Job& job) const {
        return {*links_, stored(), run().candidates, graph(), job};
    }

    [[nodiscard]] const Graph& graph() const override { return links_->whole(); }
    /// The sum of the paths' features, weighted by their importance. A source lies near the targets that it is likely
    /// to have.
    [[nodiscard]] DenseMatrix embeddingBy(const std::vector<int>& paths, const Job& job) const override;
    [[nodiscard]] DenseMatrix featuresOf(int path, const Job& job) const override;

private:
    std::shared_ptr<const LinkGraph> links_;
    int relation_ = 0;
    mutable std::mutex mutex_;
    mutable PairReader reader_;
};

using LinkModelPointer = std::shared_ptr<const LinkModel>;

} // namespace mps
