#include "core/lts/nn/sparse_operator.h"

#include <numeric>

namespace mps {

SparseOperator::SparseOperator(const SparseMatrix& matrix, at::Device device)
    : SparseOperator({matrix.outerIndexPtr(), static_cast<size_t>(matrix.rows() + 1)},
                     {matrix.innerIndexPtr(), static_cast<size_t>(matrix.nonZeros())},
                     {matrix.valuePtr(), static_cast<size_t>(matrix.nonZeros())}, device) {}

SparseOperator::SparseOperator(std::span<const int> starts, std::span<const int> columns, std::span<const float> values,
                               at::Device device)
    : starts_(upload(starts, device)), columns_(upload(columns, device)), values_(upload(values, device)) {}

Tensor SparseOperator::operator*(const Tensor& dense) const {
    if (values_.numel() == 0)
        return at::zeros({starts_.numel() - 1, dense.size(1)}, dense.options());
    // A weighted embedding bag is a CSR product. Unlike Torch's sparse product it sums in a fixed order on every
    // device, and on the CPU it picks its instructions at run time.
    return std::get<0>(at::_embedding_bag_forward_only(dense.contiguous(), columns_, starts_,
                                                       /*scale_grad_by_freq=*/false, /*mode=*/0, /*sparse=*/false,
                                                       values_, /*include_last_offset=*/true));
}

SparseOperator rowsOf(const SparseMatrix& matrix, std::span<const int> rows, at::Device device) {
    std::vector<int> starts{0};
    std::vector<int> columns;
    std::vector<float> values;
    for (const int row : rows) {
        const int first = matrix.outerIndexPtr()[row];
        const int last = matrix.outerIndexPtr()[row + 1];
        columns.insert(columns.end(), matrix.innerIndexPtr() + first, matrix.innerIndexPtr() + last);
        values.insert(values.end(), matrix.valuePtr() + first, matrix.valuePtr() + last);
        starts.push_back(static_cast<int>(columns.size()));
    }
    return {starts, columns, values, device};
}

TransposedRows transposedRowsOf(const SparseMatrix& matrix, std::span<const int> rows, at::Device device) {
    std::vector<int> placeOfColumn(matrix.cols(), -1);
    std::vector<int64_t> touched;
    std::vector<int> starts{0};
    for (const int row : rows) {
        for (SparseMatrix::InnerIterator entry(matrix, row); entry; ++entry) {
            int& place = placeOfColumn[entry.col()];
            if (place < 0) {
                place = static_cast<int>(touched.size());
                touched.push_back(entry.col());
                starts.push_back(0);
            }
            ++starts[place + 1];
        }
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());

    std::vector<int> next = starts;
    std::vector<int> columns(starts.back());
    std::vector<float> values(starts.back());
    for (int position = 0; position < std::ssize(rows); ++position) {
        for (SparseMatrix::InnerIterator entry(matrix, rows[position]); entry; ++entry) {
            const int slot = next[placeOfColumn[entry.col()]]++;
            columns[slot] = position;
            values[slot] = entry.value();
        }
    }
    return {{starts, columns, values, device}, upload<int64_t>(touched, device)};
}

} // namespace mps
