#pragma once

#include "core/discovery/posts.h"

namespace mps {

using PostGroups = std::vector<std::vector<int>>;

/// Groups by posts. With `shrinks`, a product with it gives the share of each group's posts, drawn towards 0 in a small
/// one.
SparseMatrix membersOf(const Posts& posts, const PostGroups& groups, bool shrinks);

/// The times, in hours, that these shares of a group's posts precede. Empty where none has a time.
std::vector<double> hoursOf(const Posts& posts, const std::vector<int>& group, std::initializer_list<double> shares);

/// The chance that two groups are of one event, for the pairs that have any words in common. `groups` are in the order
/// of time. It is a logistic regression on their words, names, times, places and kinds of disaster, so groups in two
/// languages can be one event, and floods in two countries are two. `lean` is added to the log-odds.
SparseMatrix chancesOfSameEvent(const Posts& posts, const PostGroups& groups, double lean, const Job& job);

} // namespace mps
