#pragma once

#include <string>

namespace mps {

/// The memory that this process could use at most: the machine's, or less where a container or a scheduler has put it
/// in a control group. Tests give another root.
double memoryLimitBytes(const std::string& root = "/");

/// Makes the allocator keep freed blocks. Training frees and takes the same large buffers at every step, and
/// having the kernel clear their pages each time costs as much as the arithmetic. Call before any thread starts.
void keepFreedMemory();

/// Hands back what keepFreedMemory() kept, unless the process has never held much.
void releaseFreedMemory();

} // namespace mps
