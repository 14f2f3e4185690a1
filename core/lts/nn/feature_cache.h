#pragma once

#include "core/compute/tensor.h"

#include <functional>
#include <map>

namespace mps {

/// Keeps the most recently used features within a budget. The rest are computed again when needed.
class FeatureCache {
public:
    explicit FeatureCache(size_t budgetBytes) : budgetBytes_(budgetBytes) {}

    /// What a round has used is not dropped in that round. Otherwise, paths that do not fit together would push each
    /// other out in turn, and none would ever be found.
    void beginRound() { roundStart_ = clock_; }
    Tensor get(int key, const std::function<Tensor()>& compute);
    [[nodiscard]] bool contains(int key) const { return entries_.contains(key); }
    void clear() {
        entries_.clear();
        bytes_ = 0;
    }
    [[nodiscard]] size_t bytes() const { return bytes_; }

private:
    struct Entry {
        Tensor values;
        int64_t lastUse = 0;
    };

    size_t budgetBytes_;
    size_t bytes_ = 0;
    int64_t clock_ = 0;
    int64_t roundStart_ = 0;
    std::map<int, Entry> entries_;
};

} // namespace mps
