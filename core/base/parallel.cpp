#include "core/base/parallel.h"

#include <omp.h>

#include <atomic>
#include <exception>

namespace mps {

void forEachInParallel(int64_t count, const Job& job, const std::string& stage,
                       const std::function<void(int64_t)>& work) {
    std::exception_ptr failure;
    std::atomic<bool> hasFailed = false;
#pragma omp parallel for schedule(dynamic) if (count > 1)
    for (int64_t item = 0; item < count; ++item) {
        if (hasFailed)
            continue;
        try {
            if (omp_get_thread_num() == 0)
                job.report(stage, static_cast<double>(item) / static_cast<double>(count));
            work(item);
        } catch (...) {
            if (!hasFailed.exchange(true))
                failure = std::current_exception();
        }
    }
    if (failure)
        std::rethrow_exception(failure);
}

void forEachStretch(size_t rows, size_t size, const Job& job, const std::string& stage,
                    const std::function<void(size_t, size_t)>& work) {
    forEachInParallel(static_cast<int64_t>((rows + size - 1) / size), job, stage,
                      [&](size_t stretch) { work(stretch * size, std::min(rows, (stretch + 1) * size)); });
}

} // namespace mps
