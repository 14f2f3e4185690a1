#pragma once

#include "core/lts/nn/batched_tables.h"
#include "core/lts/nn/feature_cache.h"
#include "core/lts/nn/path_encoder.h"

namespace mps {

/// Treats all paths at once, so that a step launches the same few kernels however many are drawn. A GPU has
/// arithmetic and memory to spare, and waits for the host between launches.
class GpuEncoder : public PathEncoder {
public:
    explicit GpuEncoder(const NetworkContext& context);

    Encoded forward(const PathMix& mix, const Rows& rows, const InputNoise& noise) override;
    std::vector<Tensor> encodeEach(const std::vector<int>& paths, const Rows& rows) override;
    void forgetTables() override { tables_->forget(); }

private:
    struct Stack {
        std::vector<Slot> slots;
        std::vector<int> learnt;
        std::vector<int64_t> widths; ///< Of the slots, and then of the padding.
        Tensor scales;
        Tensor mask;
        Tensor features; ///< With the noise and the paths' weights.
        Tensor encoders;

        [[nodiscard]] kernel::Factors factorsOf(const Slot& slot) const;
    };

    Tensor featuresAtTargets(int path);
    void holdFixedFeatures(const std::vector<int>& paths);
    Stack stackOf(const PathMix& mix, const Rows& rows, const InputNoise& noise);
    void backward(const Stack& stack, const Rows& rows, const Tensor& gradient, double rateScale,
                  NamedTensors& gradients);

    std::unique_ptr<BatchedTables> tables_;
    FeatureCache cache_;
    std::map<int, Tensor> held_; ///< The fixed features of the latest mix, even where they outgrow the cache.
};

} // namespace mps
