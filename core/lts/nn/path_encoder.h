#pragma once

#include "core/lts/importance.h"
#include "core/lts/nn/feature_cache.h"
#include "core/lts/nn/label_features.h"
#include "core/lts/nn/row_copy.h"

namespace mps {

/// What a training step hides from the network.
struct InputNoise {
    Tensor pathScales; ///< Paths of the mix by rows. Undefined for 1.
    double featureDropout = 0;
    uint64_t seed = 0;
};

/// z = Σ weightₘ Xₘ Wₘ over the paths in use, as products of stacked features and stacked encoders.
///
/// Paths that start with the same hop A have Xₘ = A Pₘ. Where a batch has fewer such neighbours than rows, it is
/// cheaper to encode the neighbours and hop last: A Σ weightₘ Pₘ Wₘ.
class PathEncoder {
public:
    explicit PathEncoder(const NetworkContext& context);

    struct Slot {
        int path = 0;
        double weight = 0;
        int64_t offset = 0;
        int64_t width = 0;
        RowCopy noise;
    };
    struct Stack {
        RowLinks* lastHop = nullptr; ///< Null where the stack has the batch's own rows.
        std::vector<Slot> slots;     ///< Learnt paths first.
        Tensor features;
        Tensor weights;
    };
    struct Trace {
        std::vector<Stack> stacks;
        Tensor encoding;
    };
    Trace forward(const PathMix& mix, const Rows& rows, const InputNoise& noise = {});
    void backward(const Trace& trace, const Rows& rows, const Tensor& gradient, double rateScale,
                  NamedTensors& gradients);

    /// Must be called when the tables are replaced.
    void forgetTables() { inputs_->forgetTables(); }
    /// The names of the weights that these paths use.
    [[nodiscard]] std::vector<std::string> weightNames(const std::vector<int>& paths) const;

private:
    [[nodiscard]] bool isLearnt(int path) const { return layout_.isLearnt(candidates_[path]); }
    /// Null for a path whose values are at the targets already.
    RowLinks* linksOf(const MetaPath& path, const Rows& rows);
    std::vector<Stack> stacksFor(const PathMix& mix, const Rows& rows, const InputNoise& noise);
    void fill(Stack& stack, const Rows& rows);
    void copyFeatures(const Slot& slot, RowLinks* lastHop, const Rows& rows, const Tensor& target);
    PathGradient gradientAtValues(const Slot& slot, RowLinks* lastHop, const Rows& rows, const Tensor& atFeatures);

    NetworkContext context_;
    PathLayout layout_;
    const std::vector<MetaPath>& candidates_;
    std::unique_ptr<InputSource> inputs_;
    std::optional<LabelFeatures> labels_;
    FeatureCache cache_;
};

} // namespace mps
