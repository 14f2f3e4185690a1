#pragma once

#include "core/lts/scalar/scalar_problem.h"
#include "core/lts/task.h"

#include <stop_token>

namespace mps {

/// Predicts a number of each target node. A path gives the network
///  - what a ridge regression makes of all that it carries, which for a training row is fitted without that row;
///  - the mean value of the training rows that it reaches, other than the row's own fold;
///  - the logarithm of the number of its walks;
///  - the features that it carries, where those are few.
/// Unlike a classifier's, its features keep their sizes.
class Regression : public ScalarProblem {
public:
    /// Of `task` it takes the graph, the split, the copies, the settings and the known nodes. Of `values` it reads
    /// those of the training and validation rows alone. With `fitted` it fits nothing again.
    Regression(const TrainingTask& task, const std::vector<double>& values, const std::stop_token& stop,
               const Archive& fitted = {});
    ~Regression() override;
    Regression(const Regression&) = delete;
    Regression& operator=(const Regression&) = delete;

    [[nodiscard]] bool isBinary() const override { return false; }
    Examples& training() override;
    Examples& validation() override;
    [[nodiscard]] Scores scoresOf(const std::vector<double>& outputs) const override;
    std::unique_ptr<PathJudge> makeJudge() override;
    [[nodiscard]] Archive fitted(const std::vector<MetaPath>& paths) const override;

    /// They must not outlive it.
    std::unique_ptr<Examples> examplesOf(std::vector<int> nodes);
    /// From the network's outputs to the units of the column.
    [[nodiscard]] std::vector<double> valuesOf(std::vector<double> outputs) const;

    struct Reader;

private:
    std::unique_ptr<Reader> reader_;
    std::unique_ptr<Examples> training_;
    std::unique_ptr<Examples> validation_;
};

} // namespace mps
