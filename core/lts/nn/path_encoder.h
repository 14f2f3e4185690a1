#pragma once

#include "core/lts/importance.h"
#include "core/lts/nn/feature_cache.h"
#include "core/lts/nn/parameters.h"
#include "core/lts/nn/propagator.h"

namespace mps {

/// Some target nodes, on the host and on the device.
struct Rows {
    Rows(std::span<const int> numbers, at::Device device)
        : host(numbers.begin(), numbers.end()), onDevice(upload(numbers, device)) {}

    std::vector<int> host;
    Tensor onDevice;
};

/// z = Σ weightₘ Xₘ Wₘ over the paths in use, as one product of the stacked features and the stacked encoders.
/// A path that ends in a type with features has fixed features, which are cached. Any other propagates that
/// type's learnt table, and the gradient flows back along the path.
class PathEncoder {
public:
    PathEncoder(const Schema& schema, const std::vector<MetaPath>& candidates, const LtsSettings& settings,
                Placement placement, Propagator& propagator, Parameters& parameters);

    struct Trace {
        PathMix mix; ///< Learnt paths first.
        Tensor features;
        Tensor weights;
        Tensor encoding;
    };
    Trace forward(const PathMix& mix, const Rows& rows);
    void backward(const Trace& trace, const Rows& rows, const Tensor& gradient, NamedTensors& gradients);

    /// Must be called when the tables change.
    void forgetPropagatedTables() { propagated_.clear(); }

    /// The names of the weights that these paths use.
    [[nodiscard]] std::vector<std::string> weightNames(const std::vector<int>& paths) const;

private:
    [[nodiscard]] bool isLearnt(int path) const;
    [[nodiscard]] int64_t width(int path) const;
    const Tensor& table(int type);
    const Tensor& propagatedTable(const MetaPath& suffix, int type);
    Tensor featuresOf(int path, const Rows& rows);
    void backwardToTables(const std::vector<int>& paths, const Rows& rows, const Tensor& gradient,
                          NamedTensors& gradients);

    const Schema& schema_;
    const std::vector<MetaPath>& candidates_;
    const LtsSettings& settings_;
    Placement placement_;
    Propagator& propagator_;
    Parameters& parameters_;
    FeatureCache cache_;
    std::map<MetaPath, Tensor> propagated_; ///< By the last hops of a path, which several paths may share.
};

} // namespace mps
