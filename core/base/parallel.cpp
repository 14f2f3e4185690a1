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

} // namespace mps
