#include "core/lts/nn/feature_cache.h"

namespace mps {

Tensor FeatureCache::get(int path, const std::function<Tensor()>& compute) {
    const auto found = std::ranges::find(newestFirst_, path, &std::pair<int, Tensor>::first);
    if (found != newestFirst_.end()) {
        newestFirst_.splice(newestFirst_.begin(), newestFirst_, found);
        return found->second;
    }
    Tensor features = compute();
    newestFirst_.emplace_front(path, features);
    bytes_ += features.nbytes();
    while (bytes_ > budgetBytes_) {
        bytes_ -= newestFirst_.back().second.nbytes();
        newestFirst_.pop_back();
    }
    return features;
}

} // namespace mps
