#pragma once

#include "core/compute/dropout.h"
#include "core/lts/frozen_paths.h"
#include "core/lts/importance.h"
#include "core/lts/nn/label_features.h"

namespace mps {

/// What a training step hides from the network.
struct InputNoise {
    std::vector<float> pathScales;       ///< For each path of the mix, for each row. Empty for 1.
    std::optional<uint64_t> featureSeed; ///< Of feature dropout. Absent for none.
};

/// z = Σ weightₘ Xₘ Wₘ over the paths in use, as one product of stacked features and stacked encoders. Each kind of
/// device gathers the features in its own way, to the same result.
class PathEncoder {
public:
    static std::unique_ptr<PathEncoder> make(const NetworkContext& context);
    virtual ~PathEncoder() = default;

    /// Takes the gradient at the encoding. It adds the encoders' gradients to `gradients`, and treats the tables as
    /// InputSource::learn() does.
    using Backward = std::function<void(const Tensor& gradient, double rateScale, NamedTensors& gradients)>;
    struct Encoded {
        Tensor encoding;
        Backward backward; ///< Good while the rows live, and until the next call to the encoder.
    };
    virtual Encoded forward(const PathMix& mix, const Rows& rows, const InputNoise& noise) = 0;
    /// The encoding by each path alone.
    virtual std::vector<Tensor> encodeEach(const std::vector<int>& paths, const Rows& rows) = 0;

    /// Must be called when the tables are replaced.
    virtual void forgetTables() = 0;
    std::pair<FrozenPath, DenseMatrix> freeze(int path);
    /// A path's features for every target node. A training row's label features leave its own label out.
    DenseMatrix inputsOf(int path);

    /// The names of the weights that these paths use.
    [[nodiscard]] std::vector<std::string> weightNames(const std::vector<int>& paths) const;

protected:
    explicit PathEncoder(const NetworkContext& context);

    /// A path's columns among the stacked features.
    struct Slot {
        int path = 0;
        int placeInMix = 0;
        double weight = 0;
        int64_t offset = 0;
        int64_t width = 0;
    };
    /// Learnt paths first.
    [[nodiscard]] std::vector<Slot> slotsOf(const PathMix& mix) const;

    [[nodiscard]] bool isLearnt(int path) const { return layout_.isLearnt(candidates_[path]); }
    static std::string encoderName(int path) { return "encoder/" + std::to_string(path); }
    const Tensor& encoderOf(const Slot& slot);
    Tensor labelFeatures(const MetaPath& path);
    /// Undefined where no feature is dropped.
    Tensor featureMask(const InputNoise& noise, int64_t rows, int64_t width);

    NetworkContext context_;
    PathLayout layout_;
    const std::vector<MetaPath>& candidates_;
    std::unique_ptr<InputSource> inputs_;

private:
    std::optional<LabelFeatures> labels_;
    Dropout featureDropout_;
};

} // namespace mps
