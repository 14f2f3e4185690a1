#pragma once

#include "core/evaluation/label_guessing.h"
#include "core/workflows/prepare.h"
#include "core/workflows/runs/run_record.h"

namespace mps {

constexpr int fewLabelsAtMost = 1000;

/// The split of a run that guesses labels, as RunRecord::isCrossValidated() describes it. Absent where the labels are
/// many, the other rows few, messages have no meanings, or the user asked for a split that folds would not respect.
std::optional<Split> crossValidatedSplit(const PreparedData& data, const RunSettings& settings, const Split& usual);

/// Guesses labels for a sample of the rows that have none, from those of a run's training rows or of some of them.
class LabelGuesser {
public:
    LabelGuesser(const PreparedData& data, const RunRecord& run, bool excludesTime, const Job& job);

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
