#include "core/compute/cuda_graph.h"

#ifdef METAPATH_CUDA_GRAPHS
#include <ATen/DeviceAccelerator.h>
#include <ATen/cuda/CUDAGraph.h>
#include <c10/core/StreamGuard.h>

#include <map>
#include <mutex>

namespace mps {
namespace {

/// Torch takes one recording at a time, and frees no memory during one.
std::mutex recordingMutex;

void discardGraph(at::cuda::CUDAGraph* graph) {
    const std::scoped_lock lock(recordingMutex);
    delete graph;
    // Else a graph's memory serves nothing until the card is full, and a long sweep fills it.
    try {
        at::accelerator::emptyCache();
    } catch (const c10::Error&) { // NOLINT(bugprone-empty-catch): the run has met the card's failure already.
    }
}

} // namespace

bool recordsCudaGraphs() {
    return true;
}

std::function<void()> recordCudaGraph(c10::Device device, const std::function<void()>& work) {
    const std::shared_ptr<at::cuda::CUDAGraph> graph(new at::cuda::CUDAGraph, discardGraph);
    const std::scoped_lock lock(recordingMutex);
    // The default stream cannot be recorded. Each other one gets working memory for good, so one is kept for this.
    static std::map<c10::DeviceIndex, c10::Stream> streams;
    const c10::Stream spare = c10::impl::VirtualGuardImpl(device.type()).getStreamFromGlobalPool(device);
    const c10::StreamGuard currentStream(streams.try_emplace(device.index(), spare).first->second);
    graph->capture_begin({0, 0}, cudaStreamCaptureModeThreadLocal);
    try {
        work();
    } catch (...) {
        graph->capture_end();
        throw;
    }
    graph->capture_end();
    return [graph] {
        const std::scoped_lock replayLock(recordingMutex);
        graph->replay();
    };
}

} // namespace mps
#else
namespace mps {

bool recordsCudaGraphs() {
    return false;
}

std::function<void()> recordCudaGraph(c10::Device, const std::function<void()>&) {
    C10_THROW_ERROR(NotImplementedError, "This build has no CUDA graphs");
}

} // namespace mps
#endif
