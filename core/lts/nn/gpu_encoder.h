#pragma once

#include "core/lts/nn/batched_tables.h"
#include "core/lts/nn/feature_pool.h"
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
    /// The columns of a mix's stacked features. It lasts as long as the mix does.
    struct Plan {
        PathMix mix;
        std::vector<Slot> slots;
        std::vector<int64_t> widths; ///< Of the slots, and then of the padding.
        std::vector<int> learnt;
        int64_t learntWidth = 0;
        Tensor poolColumns; ///< Of the rest. Undefined where there are none.
        Tensor placesInMix; ///< Of each column's path.
        Tensor weights;     ///< Of each column's path, as a column.
    };

    void plan(const PathMix& mix);
    Tensor featuresAtTargets(int path);
    Tensor stackedFeatures(const Rows& rows);
    Tensor stackedEncoders();
    /// What each stacked feature is multiplied by. Undefined for 1.
    Tensor factorsOf(const InputNoise& noise, at::IntArrayRef shape);

    std::unique_ptr<BatchedTables> tables_;
    FeaturePool pool_;
    std::map<int64_t, Tensor> paddings_; ///< Rows of zeros for the encoders, by their number.
    Plan plan_;
};

} // namespace mps
