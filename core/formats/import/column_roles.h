#pragma once

#include "core/formats/table.h"

#include <map>
#include <optional>

namespace mps {

enum class Role : uint8_t {
    // Of messages.
    People,
    Text,
    Id,
    Time,
    User,
    Mentions,
    Hashtags,
    Entities,
    Place,
    Latitude,
    Longitude,
    Coordinates,
    // Of messages and nodes.
    Label,
    Split,
    // Of nodes.
    Name,
    NodeType,
    Feature,
    Links,
    // Of links.
    Source,
    Target,
    Relation,
    Weight,
    Direction
};

enum class TableKind : uint8_t { MessageRows, Nodes, Links };

struct RoleInfo {
    Role role;
    const char* name; ///< In flags and format files.
    std::string title;
    std::vector<TableKind> kinds;
    bool takesMany = false; ///< Its columns add up. Otherwise the first that is filled counts.
};

const std::vector<RoleInfo>& allRoles();
const RoleInfo& infoOf(Role role);

/// The columns of each role. One may also be a template, such as "{date} {time}".
using Roles = std::map<Role, std::vector<std::string>>;

/// The form in which column names compare: without case, spacing, punctuation, or the type in "year:int".
std::string columnKey(const std::string& name);
std::optional<size_t> findColumn(const Cells& header, const std::string& name);

/// From the names alone.
Roles guessRoles(const Cells& header, TableKind kind);

} // namespace mps
