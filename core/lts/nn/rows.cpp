#include "core/lts/nn/rows.h"

namespace mps {

const Tensor& RowLinks::neighbours() {
    toNeighbours();
    return neighbours_;
}

const SparseOperator& RowLinks::toNeighbours() {
    if (!toNeighbours_.starts.defined()) {
        toNeighbours_ = toAll;
        neighbours_ = toNeighbours_.dropEmptyColumns();
    }
    return toNeighbours_;
}

const SparseOperator& RowLinks::fromNeighbours() {
    if (!fromNeighbours_.starts.defined())
        fromNeighbours_ = toNeighbours().transposed();
    return fromNeighbours_;
}

} // namespace mps
