#pragma once

#include "core/base/job.h"

#include <cstdint>

namespace mps {

/// Calls `work(0)` to `work(count - 1)` on all cores, in any order. Progress is reported from the calling thread.
/// The first exception ends the work and is thrown again here.
void forEachInParallel(int64_t count, const Job& job, const std::string& stage,
                       const std::function<void(int64_t)>& work);

/// The same for `work(first, end)`, over stretches of `size` rows.
void forEachStretch(size_t rows, size_t size, const Job& job, const std::string& stage,
                    const std::function<void(size_t first, size_t end)>& work);

} // namespace mps
