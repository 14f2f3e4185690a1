#pragma once

#include "core/data/graph/labels.h"

#include <optional>

namespace mps {

/// Empty, or one of the ways in which programs write "nothing here", such as N/A and NaN.
bool isMissing(const std::string& cell);

/// An id or a user, without the wrappers that protect ids from spreadsheets, or the ".0" that pandas adds.
std::string cleanIdentifier(const std::string& cell);

/// Such as 9.06E+17, whose digits are lost.
bool isRuinedIdentifier(const std::string& identifier);

/// The items of a JSON or Python list, or of a cell joined with any of `separators`.
std::vector<std::string> splitList(const std::string& cell, const std::string& separators);

enum class DecimalMark : uint8_t { Unknown, Point, Comma };

/// A number with a decimal point or comma, and any grouping of thousands. With the mark unknown, 1,234 and 1.234 are
/// fractions.
std::optional<double> readNumber(const std::string& cell, DecimalMark mark = DecimalMark::Unknown);
/// What a number shows of its column's decimal mark. 1,234 shows nothing.
DecimalMark decimalMarkOf(const std::string& cell);

std::optional<Part> readPart(const std::string& cell);

/// Labels from the class names of each row. Names that differ only in case, spacing or Unicode form are one class,
/// under its commonest spelling. Classes are in alphabetical order, numbers by value.
Labels labelsFromNames(const std::vector<std::vector<std::string>>& namesOfRow);

} // namespace mps
