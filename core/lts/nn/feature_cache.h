#pragma once

#include "core/lts/nn/tensor.h"

#include <functional>
#include <list>

namespace mps {

/// Keeps the most recently used path features within a budget. The rest are computed again when needed.
class FeatureCache {
public:
    explicit FeatureCache(size_t budgetBytes) : budgetBytes_(budgetBytes) {}

    Tensor get(int path, const std::function<Tensor()>& compute);
    void clear() {
        newestFirst_.clear();
        bytes_ = 0;
    }
    [[nodiscard]] size_t bytes() const { return bytes_; }

private:
    size_t budgetBytes_;
    size_t bytes_ = 0;
    std::list<std::pair<int, Tensor>> newestFirst_;
};

} // namespace mps
