#pragma once

#include "core/io/format.h"
#include "core/settings/import_options.h"

#include <QString>

namespace mps {

/// How one platform or tool lays out its messages. docs/formats.md describes the files that hold these.
struct ImportProfile {
    std::string name;
    std::string title;
    bool isUsers = false;
    std::vector<Cells> signatures; ///< A file is in this format if it has all the keys or columns of one of these.
    std::vector<std::string> records;
    Roles roles;
    std::vector<std::string> blanks;
    std::vector<std::string> cleaning;
    std::vector<std::string> posts; ///< Conditions that a row must meet to be a message.
    std::string withdrawal;         ///< The condition of a row that deletes an earlier one with its id.
    std::string revision;           ///< The condition of a row that replaces one.
    bool hasTimeInId = false;
    ImportOptions choices; ///< What a user saved besides the roles.

    [[nodiscard]] JsonLayout jsonLayout() const;
};

/// The user's own formats, and then the built-in ones.
std::vector<ImportProfile> allProfiles();
/// By its name or its file. Throws InputError where there is none.
ImportProfile profileNamed(const std::string& name);

/// The format with the most signatures in a header or in the first JSON documents. A user's own comes first.
const ImportProfile* recognise(const std::vector<ImportProfile>& formats, const Cells& header);
const ImportProfile* recognise(const std::vector<ImportProfile>& formats,
                               const std::function<bool(const std::string& path)>& hasPath);

/// Adds it to the user's own, in place of any with its name, and returns its file.
QString saveProfile(const ImportProfile& format);

} // namespace mps
