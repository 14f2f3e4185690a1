#pragma once

#include "core/compute/parameters.h"
#include "core/lts/nn/propagator.h"
#include "core/lts/nn/rows.h"
#include "core/lts/path_layout.h"
#include "core/lts/task.h"

#include <memory>

namespace mps {

/// What the parts of a network share.
struct NetworkContext {
    const TrainingTask& task;
    Placement placement;
    Parameters& parameters;
    Propagator& propagator;

    [[nodiscard]] const Schema& schema() const { return task.graph.schema(); }
    [[nodiscard]] PathLayout layout() const {
        return {schema(), task.settings, task.labels.classes.size(), task.knownNodes};
    }
};

/// The gradient at the values of one learnt path.
struct PathGradient {
    const MetaPath* path;
    Tensor nodes; ///< The row of the values that each row here is for.
    Tensor values;
};

/// What each path gives its encoder: values that are fixed, or that come from a learnt table. They have a row for
/// each target node or, where the layout says so, for each node that the path's first hop leads to.
class InputSource {
public:
    virtual ~InputSource() = default;

    /// The links that take values from the neighbours to the targets.
    virtual const SparseOperator& firstHop(const MetaPath& path) = 0;
    /// Whether the sums over those links are then brought to length 1, as in RowCopy.
    [[nodiscard]] virtual bool makesUnitLength(const MetaPath& path) const = 0;

    virtual Tensor fixedValues(const MetaPath& path) = 0;
    /// Of any path with hops, whatever the layout says.
    virtual Tensor valuesAtNeighbours(const MetaPath& path) = 0;
    /// What takes a target's dense features and a 1 to the values of the path without hops.
    virtual Tensor ownFeatureMap() = 0;
    /// The name of a learnt path's table among the parameters, and the table.
    [[nodiscard]] virtual std::string tableName(const MetaPath& path) const = 0;
    virtual Tensor table(const MetaPath& path) = 0;

    // The rest is for the CPU. A GPU takes all learnt paths at once, through a BatchedTables.

    virtual Tensor learntValues(const MetaPath& path) = 0;

    /// Adds the tables' gradients to `gradients`, or steps the tables itself at `rateScale` times their rate.
    virtual void learn(const std::vector<PathGradient>& paths, size_t batchRows, double rateScale,
                       NamedTensors& gradients) = 0;
    /// Must be called when the tables are replaced.
    virtual void forgetTables() {}
};

/// Equation 2 as it stands. A type without features has one learnt table, which every path that ends there
/// propagates, and the gradient flows back along the path.
std::unique_ptr<InputSource> publishedInputs(const NetworkContext& context);

/// Centred features of unit length. A type without features is a bag of learnt vectors one hop away, and has fixed
/// spectral features further off, so that the cost of a batch does not grow with the graph.
std::unique_ptr<InputSource> standardisedInputs(const NetworkContext& context);

/// The weight of each learnt vector in each target's bag.
SparseMatrix bagsOver(const Graph& graph, int relation);
/// Before a table's name, it names Adagrad's state for that table.
constexpr const char* squaresPrefix = "squares/";

} // namespace mps
