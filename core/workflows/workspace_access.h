#pragma once

#include "core/base/text.h"
#include "core/store/database.h"

#include <QFileInfo>

namespace mps {

/// Calls `use` with the open workspace, and words SQLite's faults for the user.
template <typename Use>
auto withWorkspace(const QString& path, const Use& use) {
    std::optional<Database> database;
    try {
        return use(database.emplace(path));
    } catch (const SQLite::Exception& error) {
        const std::string cause = database ? database->causeOf(error) : error.what();
        throw InputError(Text::tr("The workspace {0} cannot be used: {1}. Check the file, its permissions and the free "
                                  "space, or choose another workspace.")
                             .with(path.toStdString(), cause));
    }
}

/// The same, for work that must not create one.
template <typename Use>
auto withExistingWorkspace(const QString& path, const Use& use) {
    if (!QFileInfo::exists(path))
        throw InputError(Text::tr("The workspace {0} does not exist.").with(path.toStdString()));
    return withWorkspace(path, use);
}

} // namespace mps
