#include "core/compute/replayed.h"

#include "core/compute/cuda_graph.h"
#include "core/compute/product.h"

namespace mps {
namespace {

/// All the memory that a view reaches. That of a dropout mask is far less than its values.
Tensor flatBehind(const Tensor& view) {
    int64_t count = 1;
    for (int64_t dimension = 0; dimension < view.dim(); ++dimension)
        count += (view.size(dimension) - 1) * view.stride(dimension);
    return view.as_strided({count}, {1});
}

} // namespace

void Replayed::record(Recording& recording, const Inputs& inputs) const {
    Inputs views(inputs.size());
    recording.inputs.resize(inputs.size());
    for (size_t i = 0; i < inputs.size(); ++i) {
        if (!inputs[i].defined())
            continue;
        recording.inputs[i] = at::empty_like(flatBehind(inputs[i]));
        views[i] = recording.inputs[i].as_strided(inputs[i].sizes(), inputs[i].strides());
    }
    const double before = productOperations();
    recording.replay = recordCudaGraph(inputs.front().device(), [&] { recording.results = work_(views); });
    recording.productOperations = std::exchange(productOperations(), before) - before;
}

NamedTensors Replayed::operator()(const Inputs& inputs) {
    if (!inputs.front().is_cuda() || !recordsCudaGraphs())
        return work_(inputs);
    std::vector<int64_t> shapes;
    for (const Tensor& input : inputs) {
        shapes.push_back(input.defined() ? input.dim() : -1);
        for (int64_t dimension = 0; input.defined() && dimension < input.dim(); ++dimension)
            shapes.insert(shapes.end(), {input.size(dimension), input.stride(dimension)});
    }
    // The first time, libraries set themselves up, which cannot be recorded.
    const auto [entry, isNew] = recordings_.try_emplace(shapes);
    if (isNew)
        return work_(inputs);
    Recording& recording = entry->second;
    if (!recording.replay)
        record(recording, inputs);
    for (size_t i = 0; i < inputs.size(); ++i)
        if (inputs[i].defined())
            recording.inputs[i].copy_(flatBehind(inputs[i]));
    recording.replay();
    productOperations() += recording.productOperations;
    return recording.results;
}

} // namespace mps
