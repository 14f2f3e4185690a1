#include "core/lts/nn/feature_pool.h"

namespace mps {

FeaturePool::FeaturePool(int64_t rows, int64_t capacity, at::TensorOptions options, std::function<Tensor(int)> compute)
    : values_(at::zeros({rows, 1}, options)), compute_(std::move(compute)) {
    grow(capacity);
}

void FeaturePool::grow(int64_t count) {
    for (int64_t column = values_.size(1); column < values_.size(1) + count; ++column)
        free_.push_back(column);
    values_ = at::constant_pad_nd(values_, {0, count});
}

std::vector<int64_t> FeaturePool::takeColumns(int64_t count) {
    while (std::ssize(free_) < count) {
        const auto oldest =
            std::ranges::min_element(entries_, {}, [](const auto& entry) { return entry.second.lastUse; });
        if (oldest == entries_.end() || oldest->second.lastUse == round_) {
            grow(count - std::ssize(free_));
        } else {
            free_.insert(free_.end(), oldest->second.columns.begin(), oldest->second.columns.end());
            entries_.erase(oldest);
        }
    }
    std::vector<int64_t> taken(free_.begin(), free_.begin() + count);
    free_.erase(free_.begin(), free_.begin() + count);
    return taken;
}

std::vector<int64_t> FeaturePool::columnsOf(const std::vector<int>& paths) {
    ++round_;
    for (const int path : paths)
        if (entries_.contains(path))
            entries_.at(path).lastUse = round_;
    std::vector<int64_t> columns;
    for (const int path : paths) {
        if (!entries_.contains(path)) {
            const Tensor features = compute_(path);
            Entry entry{takeColumns(features.size(1)), round_};
            values_.index_copy_(1, upload<int64_t>(entry.columns, values_.device()), features);
            entries_[path] = std::move(entry);
        }
        columns.insert(columns.end(), entries_.at(path).columns.begin(), entries_.at(path).columns.end());
    }
    return columns;
}

} // namespace mps
