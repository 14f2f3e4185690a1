#pragma once

#include "core/io/text_table.h"
#include "core/workflows/results/link_model.h"

namespace mps {

constexpr int64_t missingLinksAtMost = 10'000;
constexpr int usualMissingLinks = 100;

/// The likeliest links that a run's graph lacks.
struct MissingLinks {
    MissingLinks(LinkModelPointer own, int64_t count, const Job& job);

    enum class Naming : uint8_t { Ids, Names };
    /// source, target, relation, score, paths and through. A node without a name always has its id.
    [[nodiscard]] TextTable table(Naming naming = Naming::Ids) const;

    LinkModelPointer model;
    std::vector<MissingLink> links;
    std::vector<std::string> notes;
};

} // namespace mps
