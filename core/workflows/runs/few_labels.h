#pragma once

#include "core/evaluation/label_guessing.h"
#include "core/workflows/prepare.h"
#include "core/workflows/runs/run_record.h"

namespace mps {

constexpr int fewLabelsAtMost = 1000;

/// Leaving aside those of given test rows.
bool hasFewLabels(const Labels& labels);

class LabelGuesser;

/// Makes a run cross-validated, as RunRecord::isCrossValidated() describes it, where it has few labels and its split is
/// one that folds can stand in for. If its other rows are many and can be read, they get guesses, by what it returns.
std::shared_ptr<const LabelGuesser> planCrossValidation(const PreparedData& data, const RunSettings& settings,
                                                        RunRecord& run, const Job& job);

/// Guesses labels for a sample of the rows that have none, from those of a run's training rows or of some of them.
class LabelGuesser {
public:
    LabelGuesser(const PreparedData& data, const RunSettings& settings, const RunRecord& run, const Job& job);

    /// It reads the labels of these training rows alone.
    [[nodiscard]] Guesses guessFrom(const std::vector<int>& known) const;

private:
    std::vector<int> labelled_;
    std::vector<ClassSet> classes_;
    int classCount_;
    bool areMessages_;
    std::vector<int> pool_; ///< The steering rows, then those that may train. Each part ascends.
    size_t steeringCount_ = 0;
    Likeness likeness_;
};

} // namespace mps
