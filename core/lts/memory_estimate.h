#pragma once

#include "core/lts/task.h"

namespace mps {

/// The bytes that a run needs at its peak, by what the user can change.
struct MemoryEstimate {
    double encoders = 0;
    double tables = 0;
    double pathFeatures = 0;
    double batch = 0;

    [[nodiscard]] double total() const;
};

MemoryEstimate estimateMemory(const Schema& schema, const std::vector<MetaPath>& candidates, int classCount,
                              const LtsSettings& settings);

/// Throws InputError, naming the setting to lower, where the run would not fit.
void requireFits(const MemoryEstimate& estimate, size_t candidateCount, double limitBytes);

} // namespace mps
