#pragma once

#include "core/compute/row_sums.h"
#include "core/lts/nn/path_inputs.h"
#include "core/lts/nn/rows.h"

namespace mps {

/// What learnt paths give their encoders on a GPU, in a number of launches that does not grow with the paths.
class BatchedTables {
public:
    virtual ~BatchedTables() = default;

    /// For each path, the term that has a row for every target. What must be computed first is added to `sums`.
    virtual std::vector<RowTerm> termsOf(const std::vector<int>& paths, RowSums& sums) = 0;
    /// Takes the float32 gradient at some rows of those terms, one path's columns after another's, and acts as
    /// InputSource::learn() does.
    virtual void learn(const std::vector<int>& paths, const Rows& rows, const Tensor& gradient, double rateScale,
                       NamedTensors& gradients) = 0;
    /// Must be called when the tables are replaced.
    virtual void forget() = 0;
};

/// For published inputs. All paths' hops at one distance from their tables are taken together.
std::unique_ptr<BatchedTables> propagatedTables(const NetworkContext& context, InputSource& inputs);
/// For standardised inputs. All tables become parts of one, so that one step of Adagrad serves them all.
std::unique_ptr<BatchedTables> bagTables(const NetworkContext& context, InputSource& inputs);

} // namespace mps
