#include "core/lts/nn/sparse_operator.h"

#include "core/lts/nn/row_copy.h"

#include <numeric>

namespace mps {
namespace {

constexpr int shortRow = 16;

std::span<int> numbersOf(const Tensor& tensor) {
    return {tensor.data_ptr<int>(), static_cast<size_t>(tensor.numel())};
}

void cutIntoPieces(SparseOperator& matrix) {
    const std::span starts = numbersOf(matrix.startsOnHost);
    int longest = 0;
    for (size_t row = 1; row < starts.size(); ++row)
        longest = std::max(longest, starts[row] - starts[row - 1]);
    if (longest <= 4 * shortRow)
        return;
    const int pieceLength = std::max(shortRow, static_cast<int>(std::sqrt(longest)));
    std::vector<int> pieceStarts;
    std::vector<int> firstPieces{0};
    for (size_t row = 1; row < starts.size(); ++row) {
        for (int start = starts[row - 1]; start < starts[row]; start += pieceLength)
            pieceStarts.push_back(start);
        firstPieces.push_back(static_cast<int>(pieceStarts.size()));
    }
    pieceStarts.push_back(starts.back());
    matrix.pieceStarts = upload<int>(pieceStarts, matrix.starts.device());
    matrix.firstPieces = upload<int>(firstPieces, matrix.starts.device());
}

Tensor rowOfEachEntry(const Tensor& starts, const Tensor& entries) {
    return at::searchsorted(starts.slice(0, 1), entries, /*out_int32=*/true, /*right=*/true);
}

} // namespace

SparseOperator::SparseOperator(const SparseMatrix& matrix, at::Device device)
    : columns(upload<int>({matrix.innerIndexPtr(), static_cast<size_t>(matrix.nonZeros())}, device)),
      values(upload<float>({matrix.valuePtr(), static_cast<size_t>(matrix.nonZeros())}, device)),
      columnCount(matrix.cols()),
      startsOnHost(upload<int>({matrix.outerIndexPtr(), static_cast<size_t>(matrix.rows() + 1)}, at::kCPU)) {
    starts = sendTo(device, startsOnHost);
    if (!device.is_cpu())
        cutIntoPieces(*this);
}

Tensor SparseOperator::times(const Tensor& dense, at::ScalarType type) const {
    Tensor result = at::empty({rowCount(), dense.size(1)}, dense.options().dtype(type));
    copyRows({.links = this}, dense.contiguous(), result);
    return result;
}

SparseOperator SparseOperator::rows(std::span<const int> chosen) const {
    const std::span from = numbersOf(startsOnHost);
    std::vector<int> newStarts{0};
    std::vector<int> shifts;
    for (const int row : chosen) {
        shifts.push_back(from[row] - newStarts.back());
        newStarts.push_back(newStarts.back() + from[row + 1] - from[row]);
    }
    SparseOperator part;
    part.starts = upload<int>(newStarts, starts.device());
    part.columnCount = columnCount;
    Tensor entries = at::arange(newStarts.back(), starts.options());
    if (starts.is_cpu()) {
        const std::span numbers = numbersOf(entries);
        for (size_t row = 0; row < chosen.size(); ++row)
            std::iota(numbers.begin() + newStarts[row], numbers.begin() + newStarts[row + 1], from[chosen[row]]);
    } else {
        entries += upload<int>(shifts, starts.device()).index_select(0, rowOfEachEntry(part.starts, entries));
    }
    part.columns = columns.index_select(0, entries);
    part.values = values.index_select(0, entries);
    return part;
}

SparseOperator SparseOperator::transposed() const {
    if (starts.is_cpu()) {
        const Eigen::Map<const SparseMatrix> own(rowCount(), columnCount, values.numel(), starts.data_ptr<int>(),
                                                 columns.data_ptr<int>(), values.data_ptr<float>());
        return {own.transpose(), at::kCPU};
    }
    const auto [sorted, order] = columns.sort(/*stable=*/true, 0, /*descending=*/false);
    SparseOperator turned;
    turned.starts = at::searchsorted(sorted, at::arange(columnCount + 1, starts.options()), /*out_int32=*/true);
    turned.columns = rowOfEachEntry(starts, order.to(at::kInt));
    turned.values = values.index_select(0, order);
    turned.columnCount = rowCount();
    return turned;
}

Tensor SparseOperator::dropEmptyColumns() {
    std::vector<int> places(columnCount, -1);
    std::vector<int> kept;
    columns = columns.clone();
    for (int& column : numbersOf(columns)) {
        if (places[column] < 0) {
            places[column] = static_cast<int>(kept.size());
            kept.push_back(column);
        }
        column = places[column];
    }
    columnCount = std::ssize(kept);
    return upload<int>(kept, at::kCPU);
}

} // namespace mps
