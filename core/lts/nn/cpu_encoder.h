#pragma once

#include "core/compute/row_copy.h"
#include "core/lts/nn/feature_cache.h"
#include "core/lts/nn/path_encoder.h"

namespace mps {

/// Gathers path by path, each in one fused pass, and does as little arithmetic as it can.
///
/// Paths that start with the same hop A have Xₘ = A Pₘ. Where a batch has fewer such neighbours than rows, it is
/// cheaper to encode the neighbours and hop last: A Σ weightₘ Pₘ Wₘ.
class CpuEncoder : public PathEncoder {
public:
    explicit CpuEncoder(const NetworkContext& context);

    Encoded forward(const PathMix& mix, const Rows& rows, const InputNoise& noise) override;
    std::vector<Tensor> encodeEach(const std::vector<int>& paths, const Rows& rows) override;
    void forgetTables() override { inputs_->forgetTables(); }

private:
    struct NoisySlot : Slot {
        RowCopy noise;
    };
    struct Stack {
        RowLinks* lastHop = nullptr;  ///< Null where the stack has the batch's own rows.
        std::vector<NoisySlot> slots; ///< Learnt paths first.
        Tensor features;
        Tensor weights;
    };

    /// Null for a path whose values are at the targets already.
    RowLinks* linksOf(const MetaPath& path, const Rows& rows);
    std::vector<Stack> stacksFor(const PathMix& mix, const Rows& rows, const InputNoise& noise);
    void fill(Stack& stack, const Rows& rows);
    void copyFeatures(const NoisySlot& slot, RowLinks* lastHop, const Rows& rows, const Tensor& target);
    PathGradient gradientAtValues(const NoisySlot& slot, RowLinks* lastHop, const Rows& rows, const Tensor& atFeatures);
    void backward(const std::vector<Stack>& stacks, const Rows& rows, const Tensor& gradient, double rateScale,
                  NamedTensors& gradients);

    FeatureCache cache_;
};

} // namespace mps
