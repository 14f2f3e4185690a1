#include "core/workflows/selection/saved_selections.h"

#include "core/data/cell.h"

namespace mps {
namespace {

constexpr const char* ownerOfSelections = "selections";

SavedSelections loadSelections(Database& database) {
    const Archive archive = database.loadArchive(ownerOfSelections);
    SavedSelections saved;
    if (archive.arrays.empty())
        return saved;
    const auto names = archive.lists<std::string>("names");
    const auto filters = archive.lists<std::string>("filters");
    Archive::require(names.size() == filters.size(), "filters");
    for (size_t place = 0; place < names.size(); ++place)
        saved[names[place]] = Selection::fromJson(QJsonValue::fromJson(filters[place]).toArray());
    return saved;
}

} // namespace

SavedSelections savedSelections(const Workspace& workspace) {
    return workspace.exists() ? workspace.read(loadSelections) : SavedSelections();
}

SavedSelections saveSelection(const Workspace& workspace, const std::string& name, const Selection& selection) {
    SavedSelections saved;
    workspace.write([&](Database& database) {
        database.sql().exec("PRAGMA secure_delete = ON");
        saved = loadSelections(database);
        saved.erase(name);
        if (!selection.filters.empty())
            saved[name] = selection;
        std::vector<std::string> names;
        std::vector<std::string> filters;
        for (const auto& [ownName, own] : saved) {
            names.push_back(ownName);
            filters.push_back(cellOf(own.toJson()));
        }
        Archive archive;
        archive.putLists("names", names);
        archive.putLists("filters", filters);
        database.saveArchive(ownerOfSelections, archive);
    });
    return saved;
}

} // namespace mps
