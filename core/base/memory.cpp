#include "core/base/memory.h"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <limits>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <cstdlib>

#endif

namespace mps {

double memoryLimitBytes(const std::string& root) {
    double limit = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    // A line is number:controllers:group, with no controllers in version 2. A limit on any group above holds too.
    std::ifstream groups(root + "/proc/self/cgroup");
    for (std::string number, controllers, group;
         std::getline(std::getline(std::getline(groups, number, ':'), controllers, ':'), group);) {
        if (!controllers.empty() && controllers.find("memory") == std::string::npos)
            continue;
        const std::string top = (root + "/sys/fs/cgroup/").append(controllers);
        const char* file = controllers.empty() ? "/memory.max" : "/memory.limit_in_bytes";
        for (size_t end = group.size(); end != std::string::npos;
             end = end == 0 ? std::string::npos : group.rfind('/', end - 1))
            if (double bytes = 0; std::ifstream(top + group.substr(0, end) + file) >> bytes)
                limit = std::min(limit, bytes);
    }
    return limit;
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
    // Taking pages back costs a small run a twentieth of its time.
    constexpr int64_t kilobytesWorthTrimming = 800'000;
    if (rusage usage{}; getrusage(RUSAGE_SELF, &usage) == 0 && usage.ru_maxrss < kilobytesWorthTrimming)
        return;
    malloc_trim(0);
    preferHugePages();
#endif
}

} // namespace mps
