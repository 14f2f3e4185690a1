#pragma once

#include "core/base/name_index.h"
#include "core/data/graph/labels.h"

#include <optional>

namespace mps {

/// Empty, or one of the ways in which programs write "nothing here", such as N/A and NaN.
bool isMissing(std::string_view cell);

/// An id or a user, without the wrappers that protect ids from spreadsheets, or the ".0" that pandas adds.
std::string cleanIdentifier(std::string_view cell);

/// The name in a JSON object or a Python dictionary, such as a user's. Any other cell as it is.
std::string nameInCell(std::string cell);

/// The items of a JSON or Python list, or of a cell joined with any of `separators`.
std::vector<std::string> splitList(std::string_view cell, const std::string& separators);

enum class DecimalMark : uint8_t { Unknown, Point, Comma };

/// A number with a decimal point or comma, and any grouping of thousands. With the mark unknown, 1,234 and 1.234 are
/// fractions.
std::optional<double> readNumber(std::string_view cell, DecimalMark mark = DecimalMark::Unknown);
/// What a number shows of its column's decimal mark. 1,234 shows nothing.
DecimalMark decimalMarkOf(std::string_view cell);

std::optional<Part> readPart(std::string_view cell);

/// Makes labels from the class names of each row. Names that differ only in case, spacing or Unicode form are one
/// class, under its commonest spelling. Classes are in alphabetical order, numbers by value.
class LabelCollector {
public:
    void addRow(const std::vector<std::string>& names);
    [[nodiscard]] Labels finish();

private:
    NameIndex spellings_;
    std::vector<int> uses_;
    std::vector<ClassSet> rows_;
};

} // namespace mps
