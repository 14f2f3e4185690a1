#pragma once

#include "core/discovery/likeness.h"

namespace mps {

/// Whether each post is everyday chatter, by a logistic regression. Chatter shares few words with its neighbours and no
/// names with its event, names no disaster or place, speaks of “I” and “you”, and goes on at all hours instead of in a
/// burst. Every post of the topics is in one of the events.
std::vector<bool> findChatter(const Posts& posts, const SparseMatrix& neighbours, const PostGroups& topics,
                              const PostGroups& events);

} // namespace mps
