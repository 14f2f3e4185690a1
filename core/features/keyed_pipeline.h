#pragma once

#include "core/data/keyed_rows.h"
#include "core/features/familiarity.h"
#include "core/features/pipeline.h"

namespace mps {

/// What is known of words, in a form that can be read for a few messages without the rest. It has no nodes.
struct WordKnowledge {
    Pipeline pipeline;
    Familiarity familiarity;

    /// Adds its constants, and its tables by word. With `isNarrow`, vectors are kept in 16 bits.
    static void freeze(const Pipeline& pipeline, const Familiarity& familiarity, bool isNarrow, Archive& constants,
                       KeyedTables& tables);
    /// As much as this corpus needs.
    static WordKnowledge thaw(const Corpus& corpus, const Archive& constants, const RowLookup& lookup);
};

} // namespace mps
