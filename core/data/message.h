#pragma once

#include <optional>
#include <string>
#include <vector>

namespace mps {

struct Location {
    double latitude = 0;
    double longitude = 0;
    bool operator==(const Location&) const = default;
};

/// The values of one row that have a role. Text is UTF-8. Whatever the file does not give is empty.
struct Message {
    std::string id;
    std::optional<double> time; ///< Seconds since 1970, UTC.
    std::string user;
    std::string text;
    std::vector<std::string> mentions; ///< Users addressed, answered or reposted, besides those in the text.
    std::vector<std::string> entities; ///< They replace those that would be found in the text.
    std::string place;
    std::optional<Location> location;
    std::vector<std::string> hashtags; ///< And other topics, besides those in the text.
    std::vector<std::string> people; ///< Display names and the like, which feed nothing. Exports take them out of text.
    bool hasMadeUpId = false;        ///< The file gave none, so its id is its row's number.
    bool operator==(const Message&) const = default;
};

} // namespace mps
