#pragma once

#include "core/settings/import_options.h"
#include "core/settings/setting.h"

namespace mps {

/// The one declaration of an import option, from which its flag, its field and its entry in a profile follow.
struct ImportChoice {
    /// When a saved profile's value applies: in reading the file, in giving its columns their roles, or never.
    enum class Stage : uint8_t { Reading, Meaning, Unsaved };

    QString name;
    Stage stage = Stage::Unsaved;
    QString label;
    QString help;
    std::vector<Setting::Choice> values; ///< The usual ones. The first is empty, and leaves it to the import.
    std::function<QString(const ImportOptions&)> get;
    /// Throws InputError, naming what is allowed.
    std::function<void(ImportOptions&, const QString&)> set;
};

std::vector<ImportChoice> importChoices();
/// From values by the names of the choices, and of “labels”, “where” and each role's flag, such as “text-column”. Other
/// names are passed over.
ImportOptions importOptionsOf(const std::map<std::string, std::vector<std::string>>& values);
/// Every name that it reads.
std::vector<std::string> importOptionNames();
std::string flagOf(const RoleInfo& role);

/// `options`, with the saved value for each choice of this stage that it leaves open.
ImportOptions withChoicesOf(const ImportOptions& saved, ImportChoice::Stage stage, ImportOptions options);

} // namespace mps
