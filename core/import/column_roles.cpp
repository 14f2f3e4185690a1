#include "core/import/column_roles.h"

#include "core/base/text.h"
#include "core/data/folding.h"

#include <QRegularExpression>

#include <algorithm>

namespace mps {
namespace {

using Names = std::map<Role, std::vector<std::string>>;

/// Best name first.
const Names ofMessages{
    {Role::Id, {"id", "idstr", "tweetid", "messageid", "postid", "statusid"}},
    {Role::Time,
     {"unixtimestamp", "createdat", "datetime", "timestamp", "createdutc", "publishedat", "postedat", "created", "date",
      "time"}},
    {Role::User,
     {"user", "author", "username", "screenname", "userscreenname", "userusername", "authorusername", "authorname",
      "handle", "userid", "authorid"}},
    {Role::Text,
     {"fulltext", "text", "tweettext", "tweet", "message", "body", "content", "messagetext", "posttext", "post",
      "comment", "caption"}},
    {Role::Label, {"event", "eventid", "eventname", "label", "class", "classlabel"}},
    {Role::Split, {"split"}},
    {Role::Mentions,
     {"mentions", "usermentions", "replyto", "inreplytoscreenname", "inreplytousername", "repostof", "retweeteduser",
      "retweetedusername"}},
    {Role::People,
     {"name", "fullname", "displayname", "username", "userfullname", "userdisplayname", "authorname", "authorfullname",
      "authordisplayname", "screenname", "handle", "sender", "sendername", "from"}},
    {Role::Hashtags, {"hashtags"}},
    {Role::Entities, {"entities"}},
    {Role::Place, {"place", "placename", "placefullname", "location"}},
    {Role::Latitude, {"latitude", "lat"}},
    {Role::Longitude, {"longitude", "lon", "lng", "long"}}};

const Names ofNodes{{Role::Id, {":id", "id", "nodeid", "node", "key"}},
                    {Role::NodeType, {":label", "nodetype", "type", "ntype", "kind", "labels"}},
                    {Role::Name, {"name", "title", "label"}},
                    {Role::Label, {"class", "event", "classlabel", "category", "group", "community"}},
                    {Role::Split, {"split"}}};

const Names ofLinks{
    {Role::Source, {":startid", "source", "from", "src", "sourceid", "startid", "head"}},
    {Role::Target, {":endid", "target", "to", "dst", "targetid", "endid", "tail"}},
    {Role::Relation, {":type", "relation", "relationship", "edgetype", "linktype", "kind", "interaction"}},
    {Role::Weight, {"weight"}},
    {Role::Direction, {"direction"}}};

/// Neo4j's header cells, such as movieId:ID(Movie), are known by their part after the colon.
std::string guessKey(const std::string& name) {
    static const QRegularExpression keyword(QStringLiteral(R"(:(ID|LABEL|START_ID|END_ID|TYPE|IGNORE)\b)"),
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = keyword.match(QString::fromStdString(name));
    return match.hasMatch() ? ':' + columnKey(match.captured(1).toStdString()) : columnKey(name);
}

} // namespace

std::string columnKey(const std::string& name) {
    static const QRegularExpression type(
        QStringLiteral(R"(:(?:int|long|float|double|boolean|byte|short|char|string|date)(?:\[\])?$)"));
    std::string key =
        fold(name.find(':') == std::string::npos ? name : QString::fromStdString(name).remove(type).toStdString());
    std::erase_if(key, [](char byte) { return std::string_view(" \n_-.:").find(byte) != std::string_view::npos; });
    return key;
}

std::optional<size_t> findColumn(const Cells& header, const std::string& name) {
    auto column = std::ranges::find(header, name);
    if (column == header.end())
        column = std::ranges::find(header, columnKey(name), columnKey);
    return column == header.end() ? std::nullopt : std::optional<size_t>(column - header.begin());
}

Roles guessRoles(const Cells& header, TableKind kind) {
    Cells keys;
    std::ranges::transform(header, std::back_inserter(keys), guessKey);
    const auto nameOf = [&](const std::string& key) {
        const auto column = std::ranges::find(keys, key);
        return column == keys.end() ? "" : header[column - keys.begin()];
    };
    Roles roles;
    for (const auto& [role, names] : kind == TableKind::MessageRows ? ofMessages
                                     : kind == TableKind::Nodes     ? ofNodes
                                                                    : ofLinks)
        for (const std::string& key : names)
            // "text" stands in for "full_text" where that is empty.
            if (const std::string name = nameOf(key);
                !name.empty() && (!roles.contains(role) || infoOf(role).takesMany || key == "text"))
                roles[role].push_back(name);
    if (roles.contains(Role::People) && roles.contains(Role::User))
        std::erase(roles[Role::People], roles[Role::User].front());
    std::erase_if(roles, [](const auto& entry) { return entry.second.empty(); });
    if (roles.contains(Role::Time) && roles[Role::Time].front() == nameOf("date") && !nameOf("time").empty())
        roles[Role::Time] = {'{' + nameOf("date") + "} {" + nameOf("time") + '}', nameOf("date")};
    return roles;
}

} // namespace mps
