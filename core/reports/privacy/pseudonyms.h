#pragma once

#include "core/base/archive.h"
#include "core/features/tokenizer.h"

#include <QByteArray>
#include <QString>

#include <unordered_set>

namespace mps {

/// The keyed hashes, such as user3fa29c81d2e04b, that stand for users in the run files of version 0.1. Such a file
/// holds its key, and new messages must be put in its terms to be scored with it.
class Pseudonyms {
public:
    explicit Pseudonyms(const Archive& archive);

    [[nodiscard]] Messages apply(const Messages& messages, const Job& job) const;

private:
    [[nodiscard]] std::string ofUser(const std::string& name) const;
    /// Replaces every @mention, and every known name that stands bare or in a link.
    [[nodiscard]] std::string inText(const std::string& text) const;
    [[nodiscard]] QString withoutBareNames(const QString& text) const;

    QByteArray key_;
    std::unordered_set<std::string> soughtInText_; ///< As pseudonyms.
    int longestName_ = 1;                          ///< In words.
};

} // namespace mps
