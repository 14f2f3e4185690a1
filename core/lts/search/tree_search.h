#pragma once

#include "core/lts/epoch_record.h"
#include "core/lts/ranked_path.h"
#include "core/lts/search/path_judge.h"
#include "core/lts/search/path_tree.h"
#include "core/lts/task.h"

#include <span>

namespace mps {

class Stack;

/// Searches the meta-paths without listing them. Each epoch has a number of trials. The share ε of them goes to paths
/// that are untried, where what is known makes them promising, and the rest to known paths. A trial measures the loss
/// that a path removes beside those already chosen.
class TreeSearch {
public:
    /// The paths that it tries are added to the task's candidates, and its forks to the task's graph.
    /// `pause` is called between trials.
    TreeSearch(TrainingTask& task, std::unique_ptr<PathJudge> judge, std::function<void()> pause);

    /// Fills in the record's trials, the paths that it found, and those in use.
    void runEpoch(EpochRecord& record, Random& random);
    /// Measures the gain of every path that has any beside the final choice, and forgets the earlier trials.
    void settle();

    /// What the network trains on: the chosen paths, and up to K reserves, which do well alone.
    [[nodiscard]] const std::vector<int>& pathsInUse() const { return inUse_; }
    /// Of every candidate, normalised.
    [[nodiscard]] std::vector<double> importance() const;
    [[nodiscard]] std::vector<RankedPath> ranking(const std::vector<int>& selected) const;

    [[nodiscard]] Archive toArchive() const;
    void restore(const Archive& archive);

private:
    struct Draws {
        std::vector<Stage> untried;
        std::vector<Stage> known;
    };

    /// Gives a node to each candidate that the plan or the user has added.
    void adoptCandidates(EpochRecord& record, std::vector<Stage>& due);
    [[nodiscard]] int hopsInReach() const;
    [[nodiscard]] Draws draw(double epsilon, Random& random) const;
    /// Negative where the path is skipped.
    int tryPath(const Stage& branches, EpochRecord& record);
    const DenseMatrix& predictionsOf(int candidate);
    /// Chooses among these candidates and those in use, and adds each one's gain to its evidence.
    void compare(std::vector<int> candidates);
    /// All but `candidates` are places among those.
    [[nodiscard]] std::vector<int> withReserves(std::vector<int> chosen, std::vector<int> pool, const Stack& stack,
                                                const std::vector<int>& candidates) const;
    [[nodiscard]] PathEvidence& evidenceOf(int candidate) { return tree_.nodes.at(branchesOf_[candidate]); }
    [[nodiscard]] const PathEvidence& evidenceOf(int candidate) const { return tree_.nodes.at(branchesOf_[candidate]); }
    [[nodiscard]] std::vector<double> scores() const;

    TrainingTask& task_;
    std::function<void()> pause_;
    std::unique_ptr<PathJudge> judge_;
    PathTree tree_;
    std::vector<Stage> branchesOf_; ///< By candidate.
    std::vector<int> chosen_;
    std::vector<int> inUse_;
    std::map<int, DenseMatrix> predictions_; ///< Of the candidates that matter most, within a budget.
};

} // namespace mps
