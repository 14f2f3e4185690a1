#include "core/compute/sparse_operator.h"

#include "core/compute/row_copy.h"

#include <numeric>

namespace mps {
namespace {

constexpr int shortRow = 16;

std::span<int> numbersOf(const Tensor& tensor) {
    return {tensor.data_ptr<int>(), static_cast<size_t>(tensor.numel())};
}

/// Empty where no row is long.
struct Pieces {
    explicit Pieces(const std::vector<int>& rowStarts) {
        int longest = 0;
        for (size_t row = 1; row < rowStarts.size(); ++row)
            longest = std::max(longest, rowStarts[row] - rowStarts[row - 1]);
        if (longest <= 4 * shortRow)
            return;
        const int length = std::max(shortRow, static_cast<int>(std::sqrt(longest)));
        firsts.push_back(0);
        for (size_t row = 1; row < rowStarts.size(); ++row) {
            for (int start = rowStarts[row - 1]; start < rowStarts[row]; start += length)
                starts.push_back(start);
            firsts.push_back(static_cast<int>(starts.size()));
        }
        numbers.resize(starts.size());
        std::iota(numbers.begin(), numbers.end(), 0);
        starts.push_back(rowStarts.back());
    }

    std::vector<int> starts;
    std::vector<int> firsts;
    std::vector<int> numbers;
};

/// A weighted embedding bag is a product in compressed rows. Unlike Torch's sparse product it sums in a fixed order.
Tensor sumsOfBags(const Tensor& source, const Tensor& starts, const Tensor& rows, const Tensor& weights) {
    return std::get<0>(at::_embedding_bag_forward_only(source, rows, starts, /*scale_grad_by_freq=*/false, /*mode=*/0,
                                                       /*sparse=*/false, weights, /*include_last_offset=*/true));
}

Tensor timesOnGpu(const SparseOperator& links, const Tensor& source) {
    if (links.values.numel() == 0)
        return at::zeros({links.rowCount(), source.size(1)}, source.options());
    if (!links.pieceStarts.defined())
        return sumsOfBags(source, links.starts, links.columns, links.values);
    return sumsOfBags(sumsOfBags(source, links.pieceStarts, links.columns, links.values), links.firstPieces,
                      links.pieceNumbers, {});
}

} // namespace

SparseOperator::SparseOperator(const SparseMatrix& matrix, at::Device device)
    : values(upload<float>({matrix.valuePtr(), static_cast<size_t>(matrix.nonZeros())}, device)),
      columnCount(matrix.cols()), startsOnHost(std::make_shared<const std::vector<int>>(
                                      matrix.outerIndexPtr(), matrix.outerIndexPtr() + matrix.rows() + 1)) {
    const Pieces pieces(device.is_cpu() ? std::vector<int>() : *startsOnHost);
    const std::span<const int> ownColumns(matrix.innerIndexPtr(), matrix.nonZeros());
    const std::vector<Tensor> parts =
        uploadTogether<int>({ownColumns, *startsOnHost, pieces.starts, pieces.firsts, pieces.numbers}, device);
    columns = parts[0];
    starts = parts[1];
    if (!pieces.starts.empty())
        std::tie(pieceStarts, firstPieces, pieceNumbers) = std::tie(parts[2], parts[3], parts[4]);
}

Tensor SparseOperator::times(const Tensor& dense, at::ScalarType type, bool makesUnitLength) const {
    if (!dense.is_cpu()) {
        const Tensor sums = timesOnGpu(*this, converted(dense, at::kFloat).contiguous());
        return converted(makesUnitLength ? unitLongRows(sums) : sums, type);
    }
    Tensor result = at::empty({rowCount(), dense.size(1)}, type);
    copyRows({.links = this, .makesUnitLength = makesUnitLength}, dense.contiguous(), result);
    return result;
}

SparseOperator SparseOperator::rows(std::span<const int> chosen) const {
    const std::vector<int>& from = *startsOnHost;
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
        const Tensor rowOfEntry =
            at::searchsorted(part.starts.slice(0, 1), entries, /*out_int32=*/true, /*right=*/true);
        entries += upload<int>(shifts, starts.device()).index_select(0, rowOfEntry);
    }
    part.columns = columns.index_select(0, entries);
    part.values = values.index_select(0, entries);
    return part;
}

SparseOperator SparseOperator::transposed() const {
    const Eigen::Map<const SparseMatrix> own(rowCount(), columnCount, values.numel(), starts.data_ptr<int>(),
                                             columns.data_ptr<int>(), values.data_ptr<float>());
    return {own.transpose(), at::kCPU};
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
