#pragma once

#include "core/base/job.h"
#include "core/compute/device.h"
#include "core/data/graph/matrix.h"

namespace mps {

enum class Loss : uint8_t { L21, L2 };

struct AutoencoderSettings {
    Loss loss = Loss::L21;
    bool isLinear = false;
    int codeWidth = 1;
    int epochs = 100;
    uint64_t seed = 0;
    ComputeDevice device;
};

/// After each epoch: the root mean squared error of each block.
using LossObserver = std::function<void(const std::vector<double>&)>;

/// Compresses blocks that stand side by side, with two LeakyReLU layers each way and dropout, and returns the codes.
/// The ℓ2,1 loss sums the blocks' unsquared errors, so the model may give up a block that it cannot rebuild cheaply.
DenseMatrix encode(const DenseMatrix& blocks, const std::vector<int>& widths, const AutoencoderSettings& settings,
                   const LossObserver& onEpoch, const Job& job);

} // namespace mps
