#pragma once

#include "core/compute/parameters.h"

namespace mps {

/// Work that comes again and again with inputs of the same few shapes. A GPU runs it once for each shape, then
/// records it as a CUDA graph and replays that. Any other device just runs it.
class Replayed {
public:
    using Inputs = std::vector<Tensor>;
    /// It may use Torch's operators on its inputs, which may be undefined, and on tensors that stay in their places.
    /// It must not wait for the device, or depend on anything else that changes.
    using Work = std::function<NamedTensors(const Inputs&)>;

    explicit Replayed(Work work) : work_(std::move(work)) {}

    /// The results are good until the next call.
    NamedTensors operator()(const Inputs& inputs);
    /// Must be called when a tensor that the work uses is replaced.
    void forget() { recordings_.clear(); }

private:
    struct Recording {
        std::function<void()> replay; ///< It stands first, so that it goes last and can free the tensors' memory.
        Inputs inputs;                ///< Flat.
        NamedTensors results;
        double productOperations = 0;
    };

    void record(Recording& recording, const Inputs& inputs) const;

    Work work_;
    std::map<std::vector<int64_t>, Recording> recordings_; ///< By the inputs' sizes and strides.
};

} // namespace mps
