#pragma once

#include "core/lts/nn/path_inputs.h"

namespace mps {

/// What learnt paths give their encoders on a GPU, in a number of operations that does not grow with the paths.
class BatchedTables {
public:
    virtual ~BatchedTables() = default;

    /// In float32: a row for each of `rows`, with the paths' columns one path after another.
    virtual Tensor gather(const std::vector<int>& paths, const Rows& rows) = 0;
    /// Takes the gradient at what gather() gave last, and acts as InputSource::learn() does.
    virtual void learn(const Tensor& gradient, double rateScale, NamedTensors& gradients) = 0;
    /// Must be called when the tables are replaced.
    virtual void forget() = 0;
};

/// For published inputs. All paths' hops at one distance from their tables make one sparse product.
std::unique_ptr<BatchedTables> propagatedTables(const NetworkContext& context, InputSource& inputs);

/// For standardised inputs. All tables become parts of one, so all bags of a batch make one sparse product.
std::unique_ptr<BatchedTables> bagTables(const NetworkContext& context, InputSource& inputs);

} // namespace mps
