#pragma once

#include <QJsonValue>

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace arrow {
class Array;
}

namespace mps {

using ArrowColumn = std::shared_ptr<arrow::Array>;

/// A number or a truth value as such, a list or a structure as JSON's, and all else as text. A time is in ISO 8601.
QJsonValue cellAt(const arrow::Array& column, int64_t row);
/// Text as it is, a number with all its digits, and a list or an object as JSON.
std::string cellOf(const QJsonValue& value);

/// Whole numbers, fractions, truth values, dates or times, where every cell would be written again as it stands, and
/// text otherwise. So 007 stays text. An empty cell is null.
ArrowColumn typedColumn(std::span<const std::string_view> cells);
ArrowColumn rowsOf(const ArrowColumn& column, std::span<const int> rows);

} // namespace mps
