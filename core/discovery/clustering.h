#pragma once

#include "core/discovery/likeness.h"

namespace mps {

constexpr double defaultDetail = 0.5;

struct Clustering {
    PostGroups events; ///< Largest first. A post that is in none is noise.
    PostGroups stories;
};

/// Groups some of the posts into events.
///
/// Leiden first cuts the graph of neighbours into small topics, which are the stories. It then joins the topics that
/// are likely of one event, and once more the groups that this makes, whose evidence is steadier. `detail`, from 0 to
/// 1, raises the odds that it asks for. Last, chatter and spam are taken out.
Clustering clusterPosts(const Posts& posts, const SparseMatrix& neighbours, const std::vector<int>& among,
                        double detail, const Job& job);

/// Into so many parts, largest first, or fewer where the posts have fewer topics. None is taken for noise.
PostGroups dividePosts(const Posts& posts, const SparseMatrix& neighbours, const std::vector<int>& among, size_t parts,
                       const Job& job);

} // namespace mps
