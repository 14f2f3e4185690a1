#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace mps {

enum class Role : uint8_t {
    Id,
    Time,
    User,
    Text,
    Label,
    Split,
    Mentions,
    RepliesTo,
    Reposts,
    Entities,
    Place,
    Latitude,
    Longitude
};

/// The column of each role that the header names. Case, spacing and punctuation do not matter.
std::map<Role, size_t> findRoles(const std::vector<std::string>& header);

/// The form in which column names compare.
std::string columnKey(const std::string& name);

} // namespace mps
