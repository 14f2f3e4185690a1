#pragma once

#include "core/discovery/event_set.h"

#include <mutex>

namespace mps {

/// Posts and their neighbours: what every step of discovery reads.
class PostGraph {
public:
    Posts posts;

    /// Found when first asked for, as most edits need none.
    const SparseMatrix& neighbours(const Job& job) const;

private:
    mutable std::mutex mutex_;
    mutable std::optional<SparseMatrix> neighbours_;
};

// The events that these make have no names yet.

/// Clusters again all that the user has not touched.
void recluster(EventSet& set, const PostGraph& graph, double detail, const Job& job);
/// Into so many parts, if it has as many topics. Throws InputError where it has only one.
void split(EventSet& set, const PostGraph& graph, int event, size_t parts, const Job& job);
/// Places the messages past those that the set has, and looks again at the noise that the user has not placed. All are
/// clustered together, and a cluster that holds much of a known event goes on with that one, so events keep their
/// identity.
void extend(EventSet& set, const PostGraph& graph, const Job& job);

/// A post whose neighbours are divided about it.
struct Doubt {
    std::vector<int> messages;
    int rival = noise;   ///< The other event that has most of its neighbours.
    float certainty = 0; ///< Its own event's share of the neighbours in the two.
};
/// Least certain first, without those that the user has placed and those of discarded events.
std::vector<Doubt> doubts(const EventSet& set, const PostGraph& graph, size_t count, const Job& job = {});

} // namespace mps
