#pragma once

#include "core/base/text.h"
#include "core/store/database.h"

namespace mps {

/// Calls `use` with the open workspace, and words SQLite's faults for the user.
template <typename Use>
auto withWorkspace(const QString& path, const Use& use) {
    try {
        Database database(path); // NOLINT(misc-const-correctness): `use` may write.
        return use(database);
    } catch (const SQLite::Exception& error) {
        throw InputError(Text::tr("The workspace {0} cannot be used: {1}. Check the file, its permissions and the free "
                                  "space, or choose another workspace.")
                             .with(path.toStdString(), error.what()));
    }
}

} // namespace mps
