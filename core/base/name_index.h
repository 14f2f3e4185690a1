#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mps {

/// Numbers distinct names from 0, in order of first appearance. A corpus has millions, so each is held once, and
/// found through a flat table.
class NameIndex {
public:
    static constexpr int absent = -1;

    NameIndex() = default;
    explicit NameIndex(const std::vector<std::string>& names) {
        for (const std::string& name : names)
            add(name);
    }

    int add(std::string_view name) {
        if (2 * names_.size() >= slots_.size())
            grow(std::max<size_t>(16, 2 * slots_.size()));
        const uint32_t hash = hashOf(name);
        Slot& slot = slots_[placeOf(name, hash)];
        if (slot.number == absent) {
            slot = {size(), hash};
            names_.emplace_back(name);
        }
        return slot.number;
    }

    void reserve(size_t count) {
        names_.reserve(count);
        if (2 * count >= slots_.size())
            grow(std::bit_ceil(2 * count + 2));
    }

    [[nodiscard]] int find(std::string_view name) const {
        return slots_.empty() ? absent : slots_[placeOf(name, hashOf(name))].number;
    }
    [[nodiscard]] bool contains(std::string_view name) const { return find(name) != absent; }
    [[nodiscard]] int size() const { return static_cast<int>(names_.size()); }
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

private:
    struct Slot {
        int number = absent;
        uint32_t hash = 0;
    };

    static uint32_t hashOf(std::string_view name) { return static_cast<uint32_t>(std::hash<std::string_view>()(name)); }

    [[nodiscard]] size_t placeOf(std::string_view name, uint32_t hash) const {
        size_t place = hash & (slots_.size() - 1);
        while (slots_[place].number != absent && (slots_[place].hash != hash || names_[slots_[place].number] != name))
            place = (place + 1) & (slots_.size() - 1);
        return place;
    }

    void grow(size_t slotCount) {
        std::vector<Slot> old(slotCount);
        old.swap(slots_);
        for (const Slot slot : old)
            if (slot.number != absent)
                slots_[placeOf(names_[slot.number], slot.hash)] = slot;
    }

    std::vector<Slot> slots_;
    std::vector<std::string> names_;
};

} // namespace mps
