#pragma once

#include "core/features/pipeline.h"
#include "core/reports/privacy/redactor.h"

namespace mps {

/// What a model needs of its training messages, and no more.
struct SharedCorpus {
    /// In place of each message: its shared words in alphabetical order, its shared entities and place, its hour, and
    /// its users by number. A term is shared where two authors used it, in different texts.
    Messages messages;
    /// It has the same nodes as the original, because a model's tables go by number, but names the shared terms only.
    Pipeline pipeline;
};

SharedCorpus sharedCorpus(const Messages& messages, const Pipeline& pipeline, const Redactor& redactor, const Job& job);

} // namespace mps
