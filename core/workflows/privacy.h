#pragma once

#include "core/privacy/pseudonyms.h"
#include "core/workflows/prepare.h"

#include <set>

namespace mps {

enum class UserNames : uint8_t { Replaced, Real };

/// Data that may be handed on.
struct SharedData {
    PreparedPointer data;
    std::optional<Pseudonyms> pseudonyms; ///< Absent where nothing had to be replaced.

    /// Folded words that mostly stood inside users' names. An event may be named after one of them alone.
    std::set<std::string> partsOfNames;

    [[nodiscard]] std::string cleanedLabel(const std::string& name) const;
    [[nodiscard]] std::string cleaned(const std::string& text) const {
        return pseudonyms ? pseudonyms->inText(text) : text;
    }
};

/// The same graph, node for node, with pseudonyms in place of users' names and without the skipped rows. Of a graph
/// that was imported as one, the types whose names say that they are people count as users.
SharedData forSharing(const PreparedPointer& data, UserNames names, const Job& job);

} // namespace mps
