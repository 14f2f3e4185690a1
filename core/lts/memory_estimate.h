#pragma once

#include "core/lts/path_layout.h"

namespace mps {

/// The bytes that a run needs at its peak, by what the user can change.
struct MemoryEstimate {
    double graph = 0;
    double encoders = 0;
    double tables = 0;
    double pathFeatures = 0;
    double batch = 0;
    double data = 0;        ///< Never on a GPU.
    double linearModel = 0; ///< Never on a GPU, and freed before the network is made.

    [[nodiscard]] double network() const { return graph + encoders + tables + pathFeatures + batch; }
    [[nodiscard]] double total() const;
};

/// Of the network alone: `data` and `linearModel` are left to the caller.
MemoryEstimate estimateMemory(const PathLayout& layout, const std::vector<MetaPath>& candidates, bool isOnGpu);

/// These throw InputError, naming the setting to lower, where the run would not fit.
void requireFits(const MemoryEstimate& estimate, size_t candidateCount, double limitBytes);
void requireFitsGpu(const MemoryEstimate& estimate, size_t candidateCount, double gpuBytes);

} // namespace mps
