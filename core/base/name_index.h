#pragma once

#include <string>
#include <unordered_map>
#include <vector>

namespace mps {

/// Numbers distinct names from 0, in order of first appearance.
class NameIndex {
public:
    static constexpr int absent = -1;

    NameIndex() = default;
    explicit NameIndex(const std::vector<std::string>& names) {
        for (const std::string& name : names)
            add(name);
    }

    int add(const std::string& name) {
        const auto [entry, isNew] = numbers_.try_emplace(name, size());
        if (isNew)
            names_.push_back(name);
        return entry->second;
    }

    [[nodiscard]] int find(const std::string& name) const {
        const auto entry = numbers_.find(name);
        return entry == numbers_.end() ? absent : entry->second;
    }

    [[nodiscard]] int size() const { return static_cast<int>(names_.size()); }
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

private:
    std::unordered_map<std::string, int> numbers_;
    std::vector<std::string> names_;
};

} // namespace mps
