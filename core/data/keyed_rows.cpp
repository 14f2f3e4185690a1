#include "core/data/keyed_rows.h"

#include <xxhash.h>

#include <algorithm>
#include <bit>

namespace mps {
namespace {

struct PackedWeight {
    uint16_t column = 0;
    Eigen::half weight;
};

template <typename Value>
void pack(std::vector<char>& bytes, const Value& value) {
    const auto own = std::bit_cast<std::array<char, sizeof(Value)>>(value);
    bytes.insert(bytes.end(), own.begin(), own.end());
}

template <typename Value>
Value unpacked(std::string_view row, size_t place) {
    std::array<char, sizeof(Value)> own{};
    std::copy_n(row.data() + place * sizeof(Value), sizeof(Value), own.begin());
    return std::bit_cast<Value>(own);
}

} // namespace

Key keyOf(std::string_view name, uint64_t kind) {
    return static_cast<Key>(XXH3_64bits_withSeed(name.data(), name.size(), kind));
}

std::vector<Key> keysOf(const std::vector<std::string>& names) {
    std::vector<Key> keys(names.size());
    std::ranges::transform(names, keys.begin(), [](const std::string& name) { return keyOf(name); });
    return keys;
}

std::string digestOf(std::string_view content) {
    const XXH128_hash_t hash = XXH3_128bits(content.data(), content.size());
    return formatted("{:016x}{:016x}", hash.high64, hash.low64);
}

std::string digestOf(const Archive& archive) {
    std::string parts;
    for (const auto& [name, array] : archive.arrays)
        parts += name + digestOf(array.bytes);
    return digestOf(parts);
}

void KeyedRows::add(Key key, std::string_view row) {
    order_.emplace_back(key, rows_.size());
    rows_.addList(row);
}

void KeyedRows::addNumbers(Key key, std::span<const float> numbers, bool isNarrow) {
    for (const float number : numbers)
        isNarrow ? pack(rows_.items, Eigen::bfloat16(number)) : pack(rows_.items, number);
    add(key, {});
}

void KeyedRows::addWeights(Key key, float lead, const SparseMatrix& weights, int row) {
    pack(rows_.items, lead);
    for (SparseMatrix::InnerIterator entry(weights, row); entry; ++entry)
        pack(rows_.items, PackedWeight{static_cast<uint16_t>(entry.index()), Eigen::half(entry.value())});
    add(key, {});
}

void KeyedRows::sort() {
    std::ranges::sort(order_);
    const auto repeats = std::ranges::unique(order_, {}, &std::pair<Key, size_t>::first);
    order_.erase(repeats.begin(), repeats.end());
}

std::pair<Key, std::string_view> KeyedRows::operator[](size_t place) const {
    const std::span<const char> row = rows_[order_[place].second];
    return {order_[place].first, {row.data(), row.size()}};
}

std::optional<std::string_view> KeyedRows::find(Key key) const {
    const auto entry = std::ranges::lower_bound(order_, key, {}, &std::pair<Key, size_t>::first);
    if (entry == order_.end() || entry->first != key)
        return std::nullopt;
    return (*this)[entry - order_.begin()].second;
}

void KeyedRows::readNumbers(std::string_view row, std::span<float> numbers) {
    const bool isNarrow = row.size() == numbers.size() * sizeof(Eigen::bfloat16);
    if (!isNarrow && row.size() != numbers.size_bytes())
        Archive::require(false, "numbers");
    for (size_t place = 0; place < numbers.size(); ++place)
        numbers[place] =
            isNarrow ? static_cast<float>(unpacked<Eigen::bfloat16>(row, place)) : unpacked<float>(row, place);
}

float KeyedRows::readWeights(std::string_view row, int columns, SparseRows& weights) {
    bool isSound = !row.empty() && row.size() % sizeof(PackedWeight) == 0;
    for (size_t place = 1; isSound && place < row.size() / sizeof(PackedWeight); ++place) {
        const auto [column, weight] = unpacked<PackedWeight>(row, place);
        isSound = std::cmp_less(column, columns);
        weights.add(column, static_cast<float>(weight));
    }
    if (!isSound)
        Archive::require(false, "weights");
    return unpacked<float>(row, 0);
}

RowLookup lookupIn(const std::shared_ptr<const KeyedTables>& tables) {
    return [tables](const std::string& table, const std::vector<Key>&) {
        Archive::require(tables->contains(table), table);
        return std::shared_ptr<const KeyedRows>(tables, &tables->at(table));
    };
}

} // namespace mps
