#pragma once

#include "core/compute/sparse_operator.h"

#include <map>

namespace mps {

/// The links of some rows over one relation, on the CPU.
class RowLinks {
public:
    RowLinks(const SparseOperator& relation, std::span<const int> rows) : toAll(relation.rows(rows)) {}

    /// The neighbours that the rows have.
    const Tensor& neighbours();
    const SparseOperator& toNeighbours();
    const SparseOperator& fromNeighbours();

    SparseOperator toAll;

private:
    Tensor neighbours_;
    SparseOperator toNeighbours_;
    SparseOperator fromNeighbours_;
};

/// Some target nodes, on the host and on the device.
struct Rows {
    Rows(std::span<const int> numbers, at::Device device)
        : host(numbers.begin(), numbers.end()), // A GPU's indexing wants 64 bits, and our own kernels 32.
          onDevice(device.is_cpu() ? upload(numbers, device)
                                   : upload<int64_t>(std::vector<int64_t>(numbers.begin(), numbers.end()), device)) {}

    /// Taken once, for all the paths that start with this relation.
    [[nodiscard]] RowLinks& linksOver(const SparseOperator& relation) const {
        return links_.try_emplace(&relation, relation, host).first->second;
    }

    std::vector<int> host;
    Tensor onDevice;

private:
    mutable std::map<const SparseOperator*, RowLinks> links_;
};

} // namespace mps
