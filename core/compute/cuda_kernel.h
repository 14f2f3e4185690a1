#pragma once

#include <cstdint>
#include <map>
#include <mutex>

namespace mps {

/// A kernel of our own. NVRTC, the compiler that comes with Torch, builds it for each card at its first launch, so
/// that building the program needs no CUDA compiler.
class CudaKernel {
public:
    CudaKernel(const char* text, const char* name, unsigned threadsOfBlock)
        : text_(text), name_(name), threadsOfBlock_(threadsOfBlock) {}

    /// Queues a grid of `blocks` along x by `layers` along y, in order with Torch's own work on the default stream.
    /// The GPU must be the thread's current one. Throws c10::Error.
    void launch(int gpu, int64_t blocks, int64_t layers, void** arguments);

private:
    void* functionOn(int gpu);

    const char* text_;
    const char* name_;
    unsigned threadsOfBlock_;
    std::mutex mutex_;
    std::map<int, void*> functions_;
};

} // namespace mps
