#pragma once

#include "core/base/text.h"

#include <cstdint>
#include <cstring>
#include <map>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace mps {

/// The numbers are stored in workspaces.
enum class ElementType : uint8_t { Byte = 0, Int32 = 1, Int64 = 2, Float32 = 3, Float64 = 4 };

template <typename T>
constexpr ElementType elementTypeOf() {
    static_assert(sizeof(T) == 1 || sizeof(T) == 4 || sizeof(T) == 8);
    if constexpr (std::is_floating_point_v<T>)
        return sizeof(T) == 4 ? ElementType::Float32 : ElementType::Float64;
    else if constexpr (sizeof(T) == 1)
        return ElementType::Byte;
    else
        return sizeof(T) == 4 ? ElementType::Int32 : ElementType::Int64;
}

struct Array {
    ElementType type = ElementType::Byte;
    std::vector<int64_t> shape;
    std::string bytes;

    bool operator==(const Array&) const = default;
};

/// Named arrays: the one stored form of graphs, labels, pipelines, models and checkpoints.
/// Reading a missing or malformed entry throws InputError.
class Archive {
public:
    std::map<std::string, Array> arrays;

    template <typename T>
    void put(const std::string& name, const T* values, const std::vector<int64_t>& shape) {
        const size_t size = elementCount(shape) * sizeof(T);
        arrays[name] = {elementTypeOf<T>(), shape, std::string(reinterpret_cast<const char*>(values), size)};
    }
    template <typename T>
    void put(const std::string& name, const std::vector<T>& values) {
        put(name, values.data(), {std::ssize(values)});
    }
    template <typename T>
    void putValue(const std::string& name, T value) {
        put(name, &value, {});
    }
    /// Lists of unequal length: strings, or vectors of numbers.
    template <typename List>
    void putLists(const std::string& name, const std::vector<List>& lists) {
        std::vector<typename List::value_type> items;
        std::vector<int64_t> lengths;
        for (const List& list : lists) {
            items.insert(items.end(), list.begin(), list.end());
            lengths.push_back(std::ssize(list));
        }
        put(name + "/items", items);
        put(name + "/lengths", lengths);
    }
    void putNotes(const std::string& name, const std::vector<Note>& notes);
    void putSection(const std::string& name, Archive section);

    [[nodiscard]] bool contains(const std::string& name) const { return arrays.contains(name); }
    [[nodiscard]] const Array& array(const std::string& name, ElementType type) const;

    template <typename T>
    [[nodiscard]] std::vector<T> get(const std::string& name) const {
        const std::string& bytes = array(name, elementTypeOf<T>()).bytes;
        std::vector<T> values(bytes.size() / sizeof(T));
        if (!values.empty())
            std::memcpy(values.data(), bytes.data(), bytes.size());
        return values;
    }
    template <typename T>
    [[nodiscard]] T value(const std::string& name) const {
        const std::vector<T> values = get<T>(name);
        require(values.size() == 1, name);
        return values.front();
    }
    template <typename List>
    [[nodiscard]] std::vector<List> lists(const std::string& name) const {
        const auto items = get<typename List::value_type>(name + "/items");
        std::vector<List> result;
        auto next = items.begin();
        for (const int64_t length : get<int64_t>(name + "/lengths")) {
            require(length >= 0 && length <= items.end() - next, name);
            result.emplace_back(next, next + length);
            next += length;
        }
        return result;
    }
    [[nodiscard]] std::vector<Note> notes(const std::string& name) const;
    [[nodiscard]] Archive section(const std::string& name) const;

    static void require(bool isSound, const std::string& name);
    bool operator==(const Archive&) const = default;

private:
    static size_t elementCount(const std::vector<int64_t>& shape);
};

} // namespace mps
