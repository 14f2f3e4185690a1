#include "core/settings/roles.h"

#include "core/base/per_language.h"
#include "core/base/text.h"

#include <algorithm>

namespace mps {

const std::vector<RoleInfo>& allRoles() {
    using enum TableKind;
    return oncePerLanguage([&] {
        return std::vector<RoleInfo>{{Role::Text, "text", Text::tr("Text"), {MessageRows}},
                                     {Role::Id, "id", Text::tr("Id"), {MessageRows, Nodes}},
                                     {Role::Time, "time", Text::tr("Time"), {MessageRows}},
                                     {Role::User, "user", Text::tr("Author"), {MessageRows}},
                                     {Role::Mentions, "mentions", Text::tr("Users addressed"), {MessageRows}, true},
                                     {Role::People, "people", Text::tr("Names to keep private"), {MessageRows}, true},
                                     {Role::Hashtags, "hashtags", Text::tr("Hashtags"), {MessageRows}, true},
                                     {Role::Entities, "entities", Text::tr("Entities"), {MessageRows}, true},
                                     {Role::Place, "place", Text::tr("Place"), {MessageRows}},
                                     {Role::Latitude, "latitude", Text::tr("Latitude"), {MessageRows}},
                                     {Role::Longitude, "longitude", Text::tr("Longitude"), {MessageRows}},
                                     {Role::Coordinates, "coordinates", Text::tr("Longitude, latitude"), {MessageRows}},
                                     {Role::Label, "label", Text::tr("Label"), {MessageRows, Nodes}},
                                     {Role::Split, "split", Text::tr("Split"), {MessageRows, Nodes}},
                                     {Role::Name, "name", Text::tr("Name"), {Nodes}},
                                     {Role::NodeType, "type", Text::tr("Node type"), {Nodes}},
                                     {Role::Feature, "feature", Text::tr("Feature"), {Nodes}, true},
                                     {Role::Links, "node", Text::tr("Becomes nodes"), {Nodes}, true},
                                     {Role::Source, "from", Text::tr("Link from"), {Links}},
                                     {Role::Target, "to", Text::tr("Link to"), {Links}},
                                     {Role::SourceType, "from-type", Text::tr("Type of “from”"), {Links}},
                                     {Role::TargetType, "to-type", Text::tr("Type of “to”"), {Links}},
                                     {Role::Relation, "relation", Text::tr("Relation"), {Links}},
                                     {Role::Weight, "weight", Text::tr("Weight"), {Links}},
                                     {Role::Direction, "direction", Text::tr("Direction"), {Links}}};
    });
}

const RoleInfo& infoOf(Role role) {
    return *std::ranges::find(allRoles(), role, &RoleInfo::role);
}

} // namespace mps
