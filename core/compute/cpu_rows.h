#pragma once

#include "core/compute/simd.h"
#include "core/compute/tensor.h"

#include <ATen/Parallel.h>

#include <atomic>

namespace mps {

/// For a CPU matrix whose rows are contiguous. An undefined tensor gives no data.
inline RowAccess rowAccess(const Tensor& matrix) {
    if (!matrix.defined())
        return {};
    TORCH_INTERNAL_ASSERT(matrix.is_cpu() && matrix.dim() == 2 && (matrix.size(1) == 1 || matrix.stride(1) == 1));
    return {matrix.data_ptr(), matrix.size(1), matrix.stride(0), matrix.scalar_type() == at::kBFloat16};
}

/// Work is cut into blocks of a fixed size, so that sums do not depend on the number of threads.
constexpr int64_t rowsPerBlock = 64;

inline int64_t blockCount(int64_t rows) {
    return piecesOf(rows, rowsPerBlock);
}

/// Calls `work(0)` to `work(count - 1)` on Torch's threads. Each takes the next as it comes free: a hub's row can
/// cost as much as thousands of others.
template <typename Work>
void forEachTask(int64_t count, const Work& work) {
    std::atomic<int64_t> next = 0;
    at::parallel_for(0, std::min<int64_t>(count, at::get_num_threads()), 1, [&](int64_t, int64_t) {
        for (int64_t task = next++; task < count; task = next++)
            work(task);
    });
}

/// Calls `work(block, firstRow, endRow)` in parallel.
template <typename Work>
void forEachBlock(int64_t rows, const Work& work) {
    forEachTask(blockCount(rows),
                [&](int64_t block) { work(block, block * rowsPerBlock, std::min(rows, (block + 1) * rowsPerBlock)); });
}

} // namespace mps
