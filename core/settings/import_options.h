#pragma once

#include "core/base/errors.h"
#include "core/settings/roles.h"

namespace mps {

enum class DataKind : uint8_t {
    Unknown,
    MessageRows,
    Graph, ///< Tables of nodes and of links.
    Table  ///< One wide table, whose columns become node types.
};

/// Of dates such as 03/04/2024.
enum class DateOrder : uint8_t { Unknown, DayFirst, MonthFirst };

enum class LabelSource : uint8_t { Column, FileName, FolderName };

constexpr size_t previewRows = 1000;
constexpr const char* noFormat = "none";

class NoTextColumn : public InputError {
public:
    using InputError::InputError;
};

/// A user's choices. Whatever is left empty is guessed.
struct ImportOptions {
    DataKind kind = DataKind::Unknown;
    std::string format; ///< A name, a file, or `noFormat` to go by the columns' names alone.
    std::string encoding;
    char separator = 0;
    std::string sheet;
    Roles roles; ///< An empty list leaves the role unfilled.
    LabelSource labelSource = LabelSource::Column;
    std::string labelFile;               ///< Joined by id. `roles` names its label column.
    std::vector<std::string> conditions; ///< Such as label=on-topic. A row must meet all.
    DateOrder dateOrder = DateOrder::Unknown;
    std::string targetType;
    bool isPreview = false; ///< Reads only the first messages of each file.

    bool operator==(const ImportOptions&) const = default;
};

} // namespace mps
