#include "core/lts/nn/feature_cache.h"

namespace mps {

Tensor FeatureCache::get(int key, const std::function<Tensor()>& compute) {
    if (const auto found = entries_.find(key); found != entries_.end()) {
        found->second.lastUse = ++clock_;
        return found->second.values;
    }
    Tensor values = compute();
    if (values.nbytes() > budgetBytes_)
        return values;
    while (bytes_ + values.nbytes() > budgetBytes_) {
        const auto oldest =
            std::ranges::min_element(entries_, {}, [](const auto& entry) { return entry.second.lastUse; });
        if (oldest->second.lastUse > roundStart_)
            return values;
        bytes_ -= oldest->second.values.nbytes();
        entries_.erase(oldest);
    }
    entries_[key] = {values, ++clock_};
    bytes_ += values.nbytes();
    return values;
}

} // namespace mps
