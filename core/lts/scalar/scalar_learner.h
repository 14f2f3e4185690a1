#pragma once

#include "core/lts/fitter.h"
#include "core/lts/scalar/scalar_problem.h"
#include "core/lts/task.h"

namespace mps {

/// Fits a task that has a ScalarProblem, on the CPU. The task must outlive it.
std::unique_ptr<Fitter> scalarLearner(const TrainingTask& task);

/// A stored model of such a task, with the features of some rows.
class ScalarModel {
public:
    ScalarModel(const Archive& model, const std::vector<MetaPath>& candidates, Examples& rows, const Job& job);

    /// The candidates that it uses.
    [[nodiscard]] const std::vector<int>& paths() const { return paths_; }
    /// Standardised values or log-odds, from these of its paths. The others tell nothing.
    [[nodiscard]] std::vector<double> outputs(const std::vector<int>& paths) const;
    /// What the last layer reads, in the same way.
    [[nodiscard]] DenseMatrix representations(const std::vector<int>& paths) const;

private:
    [[nodiscard]] DenseMatrix passed(const std::vector<int>& paths, bool wantsOutputs) const;

    Archive weights_;
    std::vector<int> paths_;
    DenseMatrix context_;
    std::map<int, DenseMatrix> features_;
};

} // namespace mps
