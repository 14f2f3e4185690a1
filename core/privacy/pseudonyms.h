#pragma once

#include "core/messages/pipeline.h"

#include <QByteArray>
#include <QString>

#include <unordered_set>

namespace mps {

/// Replaces users' names with keyed hashes, such as user3fa29c81d2e04b. It holds no name itself, so it can be handed
/// on with a model and applied to new messages.
class Pseudonyms {
public:
    /// With a new key, for the authors and the users named in these messages.
    static Pseudonyms of(const Messages& messages, const Job& job);
    /// With a new key, and no names to look for in text.
    static Pseudonyms withNewKey();
    explicit Pseudonyms(const Archive& archive);

    [[nodiscard]] std::string ofUser(const std::string& name) const;
    /// Replaces every @mention, and every known name that stands bare or in a link.
    [[nodiscard]] std::string inText(const std::string& text) const;
    [[nodiscard]] Messages apply(Messages messages, const Job& job) const;
    /// The pipeline that builds the same graph from the `replaced` messages. It keeps no word that they lack.
    [[nodiscard]] Pipeline apply(Pipeline pipeline, const Messages& replaced, const Job& job) const;

    [[nodiscard]] Archive toArchive() const;

private:
    Pseudonyms() = default;
    [[nodiscard]] QString withoutBareNames(const QString& text) const;

    QByteArray key_;
    std::unordered_set<std::string> soughtInText_; ///< As pseudonyms.
    int longestName_ = 1;                          ///< In words.
};

} // namespace mps
