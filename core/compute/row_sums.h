#pragma once

#include "core/compute/row_sum_kernel.h"
#include "core/compute/sparse_operator.h"

namespace mps {

/// A view of a float32 or bfloat16 matrix that costs no call to Torch. It does not keep the tensor alive.
struct DeviceRows : kernel::Rows {
    DeviceRows() = default;
    explicit DeviceRows(const Tensor& matrix);

    [[nodiscard]] DeviceRows someRows(int64_t first, int64_t rowCount) const;
    [[nodiscard]] DeviceRows someColumns(int64_t first, int64_t columnCount) const;
};

/// links · source, or without links the source itself.
struct RowTerm {
    DeviceRows source;
    const SparseOperator* links = nullptr;
    const int* places = nullptr;  ///< Where the source has only some rows: the place of each, or −1 for zeros.
    const float* scale = nullptr; ///< On the device. Null for 1.
};

/// target = factors ∘ Σ terms.
struct RowSum {
    DeviceRows target;
    std::vector<RowTerm> terms;
    const int64_t* chosen = nullptr; ///< The terms' row for each of the target's. Null for the same.
    kernel::Factors factors;
};

/// What RowCopy is to the CPU. A GPU takes any number of sums in one launch, so the host's work hardly grows with
/// them. Each row is summed in a fixed order, which Torch's sparse product does not promise.
class RowSums {
public:
    explicit RowSums(at::Device device) : device_(device) {}

    void add(const RowSum& sum);
    /// Sums added from here on may read the targets of those before.
    void nextStage();
    /// Queues the work on the device. Every tensor must live until then.
    void launch();

private:
    kernel::Term termOf(const RowTerm& term, bool hasChosenRows);
    void launchStage(const kernel::Sum* sums, const kernel::Term* terms, std::span<const kernel::Sum> onHost) const;

    at::Device device_;
    /// In pairs: the pieces of long rows, then the sums that need them.
    std::vector<std::vector<kernel::Sum>> stages_{2};
    std::vector<kernel::Term> terms_;
    int64_t pieceBytes_ = 0;
};

} // namespace mps
