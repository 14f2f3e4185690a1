#pragma once

#include "core/base/archive.h"

#include <Eigen/Core>
#include <Eigen/SparseCore>

#include <functional>
#include <span>

namespace mps {

using DenseMatrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using SparseMatrix = Eigen::SparseMatrix<float, Eigen::RowMajor, int>;
using Link = Eigen::Triplet<float, int>;

/// Builds a sparse matrix a row at a time.
class SparseRows {
public:
    /// Columns may come in any order; the values of a repeated one add up.
    void add(int column, float value) { pending_.emplace_back(column, value); }
    void endRow();
    /// Adds all rows of a matrix, with its columns moved to start at `firstColumn`.
    void append(const SparseMatrix& matrix, int firstColumn = 0);
    [[nodiscard]] SparseMatrix finish(int columns) const;

private:
    std::vector<std::pair<int, float>> pending_;
    std::vector<int> starts_{0};
    std::vector<int> columns_;
    std::vector<float> values_;
};

/// A repeated link counts once, with its greatest weight.
SparseMatrix matrixOfLinks(int rows, int columns, const std::vector<Link>& links);

/// Column j becomes column `columns[j]` of `width`, or is dropped where that is negative.
SparseMatrix withColumnsMoved(const SparseMatrix& matrix, const std::vector<int>& columns, int width);
/// On all cores, with the widest vector instructions.
DenseMatrix times(const SparseMatrix& sparse, const DenseMatrix& dense);

/// Rows that may be made only when they are read. Their columns are in no order.
struct RowSource {
    struct Row {
        std::span<const int> columns;
        std::span<const float> values;
    };
    /// A row holds until the next is read, so each thread needs a reader of its own.
    using Reader = std::function<Row(int)>;

    int rowCount = 0;
    int columnCount = 0;
    std::function<Reader()> makeReader;

    /// The matrix must outlive it.
    static RowSource of(const SparseMatrix& matrix);
};

/// Each row scaled to sum to 1. Empty rows stay empty.
SparseMatrix rowNormalised(SparseMatrix matrix);

/// Each row scaled to length 1. Zero rows stay zero.
void makeRowsUnitLength(SparseMatrix& matrix);
void makeRowsUnitLength(DenseMatrix& matrix);

void putMatrix(Archive& archive, const std::string& name, const DenseMatrix& matrix);
void putMatrix(Archive& archive, const std::string& name, const SparseMatrix& matrix);
DenseMatrix getDenseMatrix(const Archive& archive, const std::string& name);
SparseMatrix getSparseMatrix(const Archive& archive, const std::string& name);

} // namespace mps
