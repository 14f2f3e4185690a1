#pragma once

#include "core/compute/tensor.h"

#include <functional>
#include <map>

namespace mps {

/// The fixed features of many paths as columns of one matrix, so that a GPU takes those of a batch in one operation.
/// Where the columns run out, the paths that were used longest ago give theirs up.
class FeaturePool {
public:
    /// A column that stays zero, for padding.
    static constexpr int64_t zeroColumn = 0;

    /// `compute(path)` gives a path's features, with a row for each of `rows`.
    FeaturePool(int64_t rows, int64_t capacity, at::TensorOptions options, std::function<Tensor(int)> compute);

    /// The columns of these paths, one path after another. The pool grows if they do not fit together.
    std::vector<int64_t> columnsOf(const std::vector<int>& paths);
    [[nodiscard]] const Tensor& values() const { return values_; }

private:
    struct Entry {
        std::vector<int64_t> columns;
        int64_t lastUse = 0;
    };

    void grow(int64_t count);
    std::vector<int64_t> takeColumns(int64_t count);

    Tensor values_;
    std::function<Tensor(int)> compute_;
    std::map<int, Entry> entries_;
    std::vector<int64_t> free_;
    int64_t round_ = 0;
};

} // namespace mps
