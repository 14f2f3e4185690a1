#include "core/data/graph/matrix.h"

#include "core/base/parallel.h"
#include "core/base/vectorised.h"

#include <algorithm>

namespace mps {
namespace {

template <typename Measure>
void divideRows(SparseMatrix& matrix, Measure measure) {
    matrix.makeCompressed();
    for (Eigen::Index row = 0; row < matrix.rows(); ++row) {
        const int start = matrix.outerIndexPtr()[row];
        Eigen::Map<Eigen::VectorXf> values(matrix.valuePtr() + start, matrix.outerIndexPtr()[row + 1] - start);
        if (const float size = measure(values); size > 0)
            values /= size;
    }
}

MPS_VECTORISED void multiplyRows(const SparseMatrix& sparse, const DenseMatrix& dense, int first, int end,
                                 DenseMatrix& result) {
    constexpr int ahead = 8;
    const Eigen::Index width = dense.cols();
    const int* starts = sparse.outerIndexPtr();
    for (int row = first; row < end; ++row) {
        float* sums = result.data() + row * width;
        std::fill_n(sums, width, 0.0F);
        for (int entry = starts[row]; entry < starts[row + 1]; ++entry) {
            for (Eigen::Index column = 0; column < width && entry + ahead < starts[end]; column += 16)
                __builtin_prefetch(dense.data() + sparse.innerIndexPtr()[entry + ahead] * width + column);
            const float* source = dense.data() + sparse.innerIndexPtr()[entry] * width;
            const float weight = sparse.valuePtr()[entry];
#pragma omp simd
            for (Eigen::Index column = 0; column < width; ++column)
                sums[column] += weight * source[column];
        }
    }
}

SparseMatrix fromCompressedRows(int columnCount, const std::vector<int>& starts, const std::vector<int>& columns,
                                const std::vector<float>& values) {
    SparseMatrix matrix(std::ssize(starts) - 1, columnCount);
    matrix.resizeNonZeros(std::ssize(values));
    std::ranges::copy(starts, matrix.outerIndexPtr());
    std::ranges::copy(columns, matrix.innerIndexPtr());
    std::ranges::copy(values, matrix.valuePtr());
    return matrix;
}

} // namespace

void SparseRows::endRow() {
    std::ranges::sort(pending_);
    for (const auto& [column, value] : pending_) {
        if (std::ssize(columns_) > starts_.back() && columns_.back() == column) {
            values_.back() += value;
        } else {
            columns_.push_back(column);
            values_.push_back(value);
        }
    }
    starts_.push_back(static_cast<int>(columns_.size()));
    pending_.clear();
}

void SparseRows::append(const SparseMatrix& matrix, int firstColumn) {
    for (Eigen::Index row = 0; row < matrix.rows(); ++row) {
        for (SparseMatrix::InnerIterator link(matrix, row); link; ++link) {
            columns_.push_back(firstColumn + static_cast<int>(link.col()));
            values_.push_back(link.value());
        }
        starts_.push_back(static_cast<int>(columns_.size()));
    }
}

SparseMatrix SparseRows::finish(int columns) const {
    return fromCompressedRows(columns, starts_, columns_, values_);
}

SparseMatrix matrixOfLinks(int rows, int columns, const std::vector<Link>& links) {
    SparseMatrix matrix(rows, columns);
    matrix.setFromTriplets(links.begin(), links.end(), [](float a, float b) { return std::max(a, b); });
    return matrix;
}

SparseMatrix withColumnsMoved(const SparseMatrix& matrix, const std::vector<int>& columns, int width) {
    SparseRows rows;
    for (Eigen::Index row = 0; row < matrix.rows(); ++row) {
        for (SparseMatrix::InnerIterator entry(matrix, row); entry; ++entry)
            if (columns[entry.index()] >= 0)
                rows.add(columns[entry.index()], entry.value());
        rows.endRow();
    }
    return rows.finish(width);
}

DenseMatrix times(const SparseMatrix& sparse, const DenseMatrix& dense) {
    DenseMatrix result(sparse.rows(), dense.cols());
    forEachStretch(sparse.rows(), 256, {}, {}, [&](size_t first, size_t end) {
        multiplyRows(sparse, dense, static_cast<int>(first), static_cast<int>(end), result);
    });
    return result;
}

RowSource RowSource::of(const SparseMatrix& matrix) {
    const auto reader = [&matrix](int row) {
        const int* start = matrix.outerIndexPtr() + row;
        return Row{{matrix.innerIndexPtr() + start[0], matrix.innerIndexPtr() + start[1]},
                   {matrix.valuePtr() + start[0], matrix.valuePtr() + start[1]}};
    };
    return {static_cast<int>(matrix.rows()), static_cast<int>(matrix.cols()), [reader] { return Reader(reader); }};
}

SparseMatrix rowNormalised(SparseMatrix matrix) {
    divideRows(matrix, [](const auto& values) { return values.sum(); });
    return matrix;
}

void makeRowsUnitLength(SparseMatrix& matrix) {
    divideRows(matrix, [](const auto& values) { return values.norm(); });
}

void makeRowsUnitLength(DenseMatrix& matrix) {
    for (auto row : matrix.rowwise())
        row.normalize();
}

void putMatrix(Archive& archive, const std::string& name, const DenseMatrix& matrix) {
    archive.put(name, matrix.data(), {matrix.rows(), matrix.cols()});
}

void putMatrix(Archive& archive, const std::string& name, const SparseMatrix& matrix) {
    archive.putValue(name + "/width", static_cast<int>(matrix.cols()));
    archive.put(name + "/starts", matrix.outerIndexPtr(), {matrix.rows() + 1});
    archive.put(name + "/columns", matrix.innerIndexPtr(), {matrix.nonZeros()});
    archive.put(name + "/values", matrix.valuePtr(), {matrix.nonZeros()});
}

DenseMatrix getDenseMatrix(const Archive& archive, const std::string& name) {
    const std::vector<int64_t>& shape = archive.array(name, ElementType::Float32).shape;
    Archive::require(shape.size() == 2, name);
    const std::vector<float> values = archive.get<float>(name);
    return Eigen::Map<const DenseMatrix>(values.data(), shape[0], shape[1]);
}

SparseMatrix getSparseMatrix(const Archive& archive, const std::string& name) {
    const int width = archive.value<int>(name + "/width");
    const auto starts = archive.get<int>(name + "/starts");
    const auto columns = archive.get<int>(name + "/columns");
    const auto values = archive.get<float>(name + "/values");
    Archive::require(!starts.empty() && starts.front() == 0 && std::ranges::is_sorted(starts) &&
                         starts.back() == std::ssize(values) && columns.size() == values.size() &&
                         std::ranges::all_of(columns, [&](int column) { return column >= 0 && column < width; }),
                     name);
    return fromCompressedRows(width, starts, columns, values);
}

} // namespace mps
