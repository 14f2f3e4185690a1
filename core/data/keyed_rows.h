#pragma once

#include "core/base/ragged.h"
#include "core/data/graph/matrix.h"

#include <functional>
#include <map>
#include <optional>
#include <string_view>

namespace mps {

/// A hash of a name. It is the same in every version, because workspaces store it.
using Key = int64_t;
Key keyOf(std::string_view name, uint64_t kind = 0);
std::vector<Key> keysOf(const std::vector<std::string>& names);
/// A longer hash, in hexadecimal, that stands for any amount of content.
std::string digestOf(std::string_view content);
std::string digestOf(const Archive& archive);

/// Rows of bytes that are found by key. The workspace stores them so that a few can be read without the rest.
class KeyedRows {
public:
    void add(Key key, std::string_view row);
    /// Floats, or with `isNarrow` their upper halves.
    void addNumbers(Key key, std::span<const float> numbers, bool isNarrow);
    /// A row's weights in 16 bits, each with its column, which must be below 65,536.
    void addWeights(Key key, float lead, const SparseMatrix& weights, int row);
    /// Call after the last is added, and before any is read.
    void sort();

    [[nodiscard]] size_t size() const { return order_.size(); }
    /// In the order of the keys.
    [[nodiscard]] std::pair<Key, std::string_view> operator[](size_t place) const;
    [[nodiscard]] std::optional<std::string_view> find(Key key) const;

    /// What addNumbers() took. Throws InputError where the row has not as many.
    static void readNumbers(std::string_view row, std::span<float> numbers);
    /// Adds what addWeights() took to the open row of `weights`, and returns the lead.
    static float readWeights(std::string_view row, int columns, SparseRows& weights);

private:
    std::vector<std::pair<Key, size_t>> order_;
    Ragged<char> rows_;
};

using KeyedTables = std::map<std::string, KeyedRows>;
/// Gives at least the rows with these keys that the table of this name has.
using RowLookup = std::function<std::shared_ptr<const KeyedRows>(const std::string& table, const std::vector<Key>&)>;
RowLookup lookupIn(const std::shared_ptr<const KeyedTables>& tables);

} // namespace mps
