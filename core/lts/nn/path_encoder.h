#pragma once

#include "core/lts/importance.h"
#include "core/lts/nn/feature_cache.h"
#include "core/lts/nn/path_inputs.h"
#include "core/lts/nn/row_copy.h"

namespace mps {

/// What a training step hides from the network.
struct InputNoise {
    Tensor pathScales; ///< Paths of the mix by rows. Undefined for 1.
    double featureDropout = 0;
    uint64_t seed = 0;
};

/// z = Σ weightₘ Xₘ Wₘ over the paths in use, as one product of the stacked features and the stacked encoders.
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
    struct Trace {
        std::vector<Slot> slots; ///< Learnt paths first.
        Tensor features;
        Tensor weights;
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
    [[nodiscard]] bool isLearnt(int path) const { return !inputs_->tableOf(candidates_[path]).empty(); }
    [[nodiscard]] std::vector<Slot> slotsFor(const PathMix& mix, const InputNoise& noise) const;

    NetworkContext context_;
    const std::vector<MetaPath>& candidates_;
    std::unique_ptr<InputSource> inputs_;
    FeatureCache cache_;
};

} // namespace mps
