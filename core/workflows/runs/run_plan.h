#pragma once

#include "core/base/memory.h"
#include "core/lts/memory_estimate.h"
#include "core/workflows/prepare.h"

namespace mps {

struct RunPlan {
    std::vector<MetaPath> candidates;
    double bytes = 0;     ///< An estimate of the peak.
    bool isListed = true; ///< Else the candidates are only those that the search starts from.
};

/// Quick, so that a form can call it at each change. Throws InputError where the run could not start in that memory.
RunPlan planRun(const PreparedData& data, const RunSettings& settings, double limitBytes = memoryLimitBytes());

MemoryEstimate memoryFor(const PreparedData& data, const RunSettings& settings, const std::vector<MetaPath>& candidates,
                         bool isOnGpu);

} // namespace mps
