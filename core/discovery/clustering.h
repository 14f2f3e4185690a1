#pragma once

#include "core/discovery/posts.h"

namespace mps {

using PostGroups = std::vector<std::vector<int>>;

constexpr double defaultDetail = 0.5;

/// Groups some of the posts into events, largest first. Those that are in no group are noise.
///
/// Leiden first cuts the graph of neighbours into small topics. It then joins topics whose summed features are alike
/// and whose periods are close. Sums are far steadier than single posts, so one threshold suits events of ten posts
/// and of ten thousand. `detail`, from 0 to 1, raises that threshold.
PostGroups clusterPosts(const Posts& posts, const SparseMatrix& neighbours, const std::vector<int>& among,
                        double detail, const Job& job);

/// For each of `groups`, the one of `known` that it continues, or −1.
std::vector<int> matchGroups(const Posts& posts, const PostGroups& groups, const PostGroups& known, const Job& job);

} // namespace mps
