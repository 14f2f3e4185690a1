#pragma once

#include "core/lts/nn/parameters.h"
#include "core/lts/nn/propagator.h"
#include "core/lts/task.h"
#include <memory>

namespace mps {

/// Some target nodes, on the host and on the device.
struct Rows {
    Rows(std::span<const int> numbers, at::Device device)
        : host(numbers.begin(), numbers.end()), onDevice(upload(numbers, device)) {}

    std::vector<int> host;
    Tensor onDevice;
};

/// What the parts of a network share.
struct NetworkContext {
    const TrainingTask& task;
    Placement placement;
    Parameters& parameters;
    Propagator& propagator;

    [[nodiscard]] const Schema& schema() const { return task.graph.schema(); }
};

/// The gradient at the features of one learnt path.
struct PathGradient {
    const MetaPath* path;
    Tensor values;
};

/// What each path gives its encoder: features that are fixed, or that come from a learnt table.
class InputSource {
public:
    virtual ~InputSource() = default;

    [[nodiscard]] virtual int64_t width(const MetaPath& path) const = 0;
    /// The name of the table that the path reads; empty where its features are fixed.
    [[nodiscard]] virtual std::string tableOf(const MetaPath& path) const = 0;

    /// For every target node.
    virtual Tensor fixedFeatures(const MetaPath& path) = 0;
    virtual Tensor learntFeatures(const MetaPath& path, const Rows& rows) = 0;

    /// Adds the tables' gradients to `gradients`, or steps the tables itself at `rateScale` times their rate.
    virtual void learn(const std::vector<PathGradient>& paths, const Rows& rows, double rateScale,
                       NamedTensors& gradients) = 0;
    /// Must be called when the tables are replaced.
    virtual void forgetTables() {}
};

/// Equation 2 as it stands. A type without features has one learnt table, which every path that ends there
/// propagates, and the gradient flows back along the path.
std::unique_ptr<InputSource> publishedInputs(const NetworkContext& context);

/// Centred features of unit length, with training labels where the path returns to the target type. A type without
/// features is a bag of learnt vectors one hop away, and has fixed spectral features further off, so that the cost
/// of a batch does not grow with the graph.
std::unique_ptr<InputSource> standardisedInputs(const NetworkContext& context);

} // namespace mps
