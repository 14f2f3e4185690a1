#include "core/base/memory.h"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <limits>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>

#include <cstdlib>

#endif

namespace mps {

double memoryLimitBytes() {
    const double machine = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    double container = 0;
    return std::ifstream("/sys/fs/cgroup/memory.max") >> container ? std::min(machine, container) : machine;
}

namespace {

/// Reserves addresses, not memory, for the heap to grow into, and asks that they get huge pages. Training reads
/// rows all over its features, and with small pages most of that time goes to finding the page.
[[maybe_unused]] void preferHugePages() {
    constexpr size_t hugePage = 2U << 20U;
    const size_t bytes = static_cast<size_t>(memoryLimitBytes() / 2) / hugePage * hugePage;
    if (void* stretch = std::aligned_alloc(hugePage, bytes)) {
        madvise(stretch, bytes, MADV_HUGEPAGE);
        std::free(stretch);
    }
}

} // namespace

void keepFreedMemory() {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1); // Other arenas map large blocks whatever the settings below.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    preferHugePages();
#endif
}

void releaseFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
    preferHugePages();
#endif
}

} // namespace mps
