#pragma once

#include "core/lts/task.h"

namespace mps {

/// Calls that our code makes to Torch's operators. What an operator calls in turn is not counted.
struct OperatorCount {
    int all = 0;
    int launching = 0; ///< Without those that only make a view or take memory, which give the device no work.

    bool operator==(const OperatorCount&) const = default;
};

/// The most that any training step takes, when each step draws new paths and every path has been used before.
OperatorCount operatorsOfStep(const TrainingTask& task);

} // namespace mps
