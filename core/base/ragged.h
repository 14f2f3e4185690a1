#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace mps {

/// Lists of unequal length, in one block of memory.
template <typename Item>
class Ragged {
public:
    /// To the list that is being made.
    void add(const Item& item) { items.push_back(item); }
    void endList() { ends_.push_back(std::ssize(items)); }
    void addList(std::span<const Item> list) {
        items.insert(items.end(), list.begin(), list.end());
        endList();
    }
    void clear() {
        items.clear();
        ends_.resize(1);
    }
    void append(const Ragged& more) {
        for (const int64_t end : std::span(more.ends_).subspan(1))
            ends_.push_back(std::ssize(items) + end);
        items.insert(items.end(), more.items.begin(), more.items.end());
    }

    [[nodiscard]] size_t size() const { return ends_.size() - 1; }
    [[nodiscard]] std::span<const Item> operator[](size_t list) const {
        return {items.data() + ends_[list], items.data() + ends_[list + 1]};
    }

    std::vector<Item> items;

private:
    std::vector<int64_t> ends_{0};
};

} // namespace mps
