#pragma once

#include <c10/core/Device.h>

#include <functional>

namespace mps {

/// Whether this build can record a CUDA graph: a list of kernels that a GPU then repeats for the cost of one launch.
bool recordsCudaGraphs();

/// Records what `work` launches, without running it, and returns a function that queues it all. Tensors that the work
/// makes stay in their places for as long as that function lives.
std::function<void()> recordCudaGraph(c10::Device device, const std::function<void()>& work);

} // namespace mps
