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
    {Role::Id, {"id", "idstr", "tweetid", "messageid", "postid", "statusid", "commentid", "importedid"}},
    {Role::Time,
     {"unixtimestamp", "createdat", "datetime", "timestamp", "createdutc", "publishedat", "postedat", "created", "date",
      "time"}},
    {Role::User,
     {"user", "author", "screenname", "userscreenname", "username", "userusername", "authorusername", "authorname",
      "handle", "userid", "authorid"}},
    {Role::Text,
     {"fulltext", "text", "tweettext", "tweet", "message", "body", "content", "messagetext", "posttext", "post",
      "comment", "caption", "selftext", "textoriginal", "textdisplay", "rawcontent"}},
    {Role::Label, {"event", "eventid", "eventname", "label", "class", "classlabel"}},
    {Role::Split, {"split"}},
    {Role::Mentions,
     {"mentions", "usermentions", "replyto", "inreplytoscreenname", "inreplytousername", "repostof", "retweeteduser",
      "retweetedusername", "mentionednames", "mentionedusers", "tousername", "mentionsscreenname", "replytoscreenname",
      "retweetscreenname", "inreplytouser", "inreplytouserusername", "vertex2"}},
    {Role::People,
     {"name", "fullname", "displayname", "username", "userfullname", "userdisplayname", "authorname", "authorfullname",
      "authordisplayname", "screenname", "handle", "sender", "sendername", "from"}},
    {Role::Hashtags, {"hashtags"}},
    {Role::Entities, {"entities"}},
    {Role::Place, {"place", "placename", "placefullname", "location"}},
    {Role::Latitude, {"latitude", "lat"}},
    {Role::Longitude, {"longitude", "lon", "lng", "long"}}};

const Names ofNodes{{Role::Id, {":id", "vertex", "id", "nodeid", "node", "key"}},
                    {Role::NodeType, {":label", "nodetype", "type", "ntype", "kind", "labels"}},
                    {Role::Name, {"name", "title", "label"}},
                    {Role::Label, {"class", "event", "classlabel", "category", "group", "community"}},
                    {Role::Split, {"split"}}};

const Names ofLinks{
    {Role::Source,
     {":startid", "source", "from", "src", "sourceid", "startid", "head", "vertex1", "fromid", "srcid", "sourcenode",
      "fromnode", "fromnodeid", "headid", "subject"}},
    {Role::Target,
     {":endid", "target", "to", "dst", "targetid", "endid", "tail", "vertex2", "toid", "dstid", "targetnode", "tonode",
      "tonodeid", "tailid", "destination", "object"}},
    {Role::SourceType,
     {"sourcetype", "srctype", "fromtype", "headtype", "starttype", "sourcekind", "sourcenodetype", "subjecttype"}},
    {Role::TargetType,
     {"targettype", "dsttype", "totype", "tailtype", "endtype", "targetkind", "targetnodetype", "objecttype"}},
    {Role::Relation,
     {":type", "relation", "relationship", "edgetype", "linktype", "kind", "interaction", "predicate", "relationtype"}},
    {Role::Weight, {"weight", "edgeweight"}},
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

bool nameSays(const std::string& name, const char* pattern) {
    static const QRegularExpression gap(QStringLiteral(R"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|[^\p{L}\p{M}\d]+)"));
    thread_local std::map<std::string, QRegularExpression> compiled;
    const auto [entry, isNew] = compiled.try_emplace(pattern);
    if (isNew)
        entry->second.setPattern(QStringLiteral("(?<![^ ])(?:%1)(?![^ ])").arg(pattern));
    return QString::fromStdString(name).replace(gap, " ").simplified().toLower().contains(entry->second);
}

std::string typeOfColumn(const std::string& name) {
    static const QRegularExpression noise(QStringLiteral(R"(:\w+(?:\[\])?$|(?<![a-z])(?:names?|title|id)$|\d+|[_.-])"),
                                          QRegularExpression::CaseInsensitiveOption);
    QString words = QString::fromStdString(name).replace(noise, " ").simplified().toLower();
    if (words.endsWith(u"ies") && !words.endsWith(u"movies") && !words.endsWith(u"series"))
        words = words.chopped(3) + u'y';
    else if (words.endsWith(u's') && !words.endsWith(u"ss") && !words.endsWith(u"us") && !words.endsWith(u"series"))
        words.chop(1);
    return words.toStdString();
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
    // A post may be nothing but its title.
    for (const char* title : {"title", "subject"})
        if (roles.contains(Role::Text) && !nameOf(title).empty())
            roles[Role::Text].push_back(nameOf(title));
    return roles;
}

} // namespace mps
