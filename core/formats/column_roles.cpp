#include "core/formats/column_roles.h"

#include "core/messages/tokenizer.h"

#include <algorithm>

namespace mps {
namespace {

/// Best name first.
const std::map<Role, std::vector<std::string>> namesOfRole{
    {Role::Id, {"id", "idstr", "tweetid", "messageid", "postid"}},
    {Role::Time, {"createdat", "datetime", "timestamp", "date", "time"}},
    {Role::User, {"user", "author", "username", "screenname", "userscreenname", "userid", "authorid"}},
    {Role::Text, {"text", "fulltext", "tweettext", "tweet", "message", "body", "content"}},
    {Role::Label, {"event", "eventid", "eventname", "label", "class"}},
    {Role::Split, {"split"}},
    {Role::Mentions, {"mentions", "usermentions"}},
    {Role::RepliesTo, {"replyto", "inreplytoscreenname", "inreplytousername", "inreplytouserid"}},
    {Role::Reposts, {"repostof", "retweeteduser", "retweetedusername"}},
    {Role::Entities, {"entities"}},
    {Role::Place, {"place", "placename", "placefullname", "location"}},
    {Role::Latitude, {"latitude", "lat"}},
    {Role::Longitude, {"longitude", "lon", "lng", "long"}}};

} // namespace

std::string columnKey(const std::string& name) {
    std::string key = fold(name);
    std::erase_if(key, [](char byte) { return std::string_view(" _-.:").find(byte) != std::string_view::npos; });
    return key;
}

std::map<Role, size_t> findRoles(const std::vector<std::string>& header) {
    std::vector<std::string> keys;
    std::ranges::transform(header, std::back_inserter(keys), columnKey);
    std::map<Role, size_t> roles;
    for (const auto& [role, names] : namesOfRole)
        for (const std::string& name : names)
            if (const auto column = std::ranges::find(keys, name); column != keys.end())
                roles.try_emplace(role, column - keys.begin());
    return roles;
}

} // namespace mps
