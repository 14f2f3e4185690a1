#pragma once

#include "core/data/dataset.h"

namespace mps {

/// Hashes of a data set's content, from which none of it can be read. They do not depend on its name or file format.
struct Fingerprint {
    int64_t rowCount = 0;
    std::string rows; ///< Of the messages, or of the nodes with their features.
    std::string links;
    std::string labels;
    std::string split;
    std::string labelColumn;

    static Fingerprint of(const Dataset& dataset, const Job& job);
    [[nodiscard]] Archive toArchive() const;
    static Fingerprint fromArchive(const Archive& archive);

    /// A sentence for each way in which this differs from what a run had.
    [[nodiscard]] std::vector<std::string> differencesFrom(const Fingerprint& original) const;
};

} // namespace mps
