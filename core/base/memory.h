#pragma once

namespace mps {

/// The memory that this process could use at most: the machine's, or its container's limit if that is lower.
double memoryLimitBytes();

/// Makes the allocator keep freed blocks. Training frees and takes the same large buffers at every step, and
/// having the kernel clear their pages each time costs as much as the arithmetic. Call before any thread starts.
void keepFreedMemory();

/// Hands back what keepFreedMemory() kept.
void releaseFreedMemory();

} // namespace mps
