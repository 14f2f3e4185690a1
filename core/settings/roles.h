#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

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
    SourceType,
    TargetType,
    Relation,
    Weight,
    Direction
};

constexpr size_t roleCount = static_cast<size_t>(Role::Direction) + 1;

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

} // namespace mps
