#pragma once

#include "core/compute/tensor.h"
#include "core/data/graph/matrix.h"

namespace mps {

/// A sparse matrix on the device, in compressed rows with 32-bit numbers, to multiply dense ones from the left.
struct SparseOperator {
    SparseOperator() = default;
    SparseOperator(const SparseMatrix& matrix, at::Device device);

    [[nodiscard]] int64_t rowCount() const { return starts.numel() - 1; }

    /// With `makesUnitLength`, the sums are then treated as by unitLongRows().
    [[nodiscard]] Tensor times(const Tensor& dense, at::ScalarType type, bool makesUnitLength = false) const;
    Tensor operator*(const Tensor& dense) const { return times(dense, at::kFloat); }

    /// The chosen rows, taken where the matrix is. For a matrix that came from the host.
    [[nodiscard]] SparseOperator rows(std::span<const int> chosen) const;
    /// Of a matrix on the CPU.
    [[nodiscard]] SparseOperator transposed() const;
    /// Drops the empty columns of a matrix on the CPU, and returns the former numbers of the others.
    Tensor dropEmptyColumns();

    Tensor starts;
    Tensor columns;
    Tensor values;
    int64_t columnCount = 0;

    std::shared_ptr<const std::vector<int>> startsOnHost;
    /// A GPU sums each row on its own, one link after another, so a hub's row would hold up all others. Rows longer
    /// than `length` are therefore also cut into pieces.
    struct Pieces {
        int length = 0; ///< 0 where no row is cut.
        int longestRow = 0;
        Tensor starts;
        Tensor ends;
        Tensor firstOfRow;
    } pieces;
};

} // namespace mps
