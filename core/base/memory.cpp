#include "core/base/memory.h"

#include <algorithm>
#include <fstream>
#include <limits>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace mps {

double memoryLimitBytes() {
    const double machine = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    double container = 0;
    return std::ifstream("/sys/fs/cgroup/memory.max") >> container ? std::min(machine, container) : machine;
}

void keepFreedMemory() {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1); // Other arenas map large blocks whatever the settings below.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, std::numeric_limits<int>::max());
#endif
}

void releaseFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace mps
