#pragma once

#include "core/data/dataset.h"
#include "core/import/import_profile.h"
#include "core/io/input.h"

namespace mps {

struct PlannedColumn {
    std::string name;
    TableKind kind = TableKind::MessageRows;
    std::string example;
    std::optional<Role> role;

    bool operator==(const PlannedColumn&) const = default;
};

/// How the files were understood: the user's choices, with the guesses filled in.
struct ImportPlan {
    ImportOptions options;
    std::optional<ImportProfile> format;
    std::vector<PlannedColumn> columns;
    Roles roles;
    std::vector<std::string> sheets;

    /// What it takes to read files like these in the same way again.
    [[nodiscard]] ImportProfile asProfile(const std::string& title) const;
};

/// Throws InputError, with the file and line where there are any. `plan` is filled as soon as the columns are known,
/// so that a user can mend a guess that led to an error.
Dataset importData(const Input& input, const ImportOptions& options, const Job& job, ImportPlan* plan = nullptr);

} // namespace mps
