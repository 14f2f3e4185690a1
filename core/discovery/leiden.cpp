#include "core/discovery/leiden.h"

#include <igraph/igraph.h>

#include <memory>
#include <mutex>
#include <span>

namespace mps {
namespace {

constexpr double randomness = 0.01;
constexpr int passes = 2;

thread_local const Job* runningJob = nullptr;

void require(igraph_error_t status) {
    if (status == IGRAPH_INTERRUPTED)
        throw Cancelled();
    if (status == IGRAPH_ENOMEM)
        throw std::bad_alloc();
    if (status != IGRAPH_SUCCESS)
        throw std::runtime_error(igraph_strerror(status));
}

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

} // namespace

std::vector<int> leidenCommunities(const std::vector<Link>& links, const std::vector<double>& nodeWeights,
                                   double resolution, const Job& job) {
    static std::mutex generatorIsShared;
    const std::scoped_lock lock(generatorIsShared);
    runningJob = &job;
    igraph_set_error_handler(igraph_error_handler_ignore);
    igraph_set_interruption_handler([] {
        // An interrupted call returns without freeing what it holds, and by then its stack frames are gone.
        const bool stops = runningJob->stop.stop_requested();
        if (stops)
            IGRAPH_FINALLY_FREE();
        return stops;
    });
    require(igraph_rng_seed(igraph_rng_default(), 1));

    std::vector<igraph_int_t> ends;
    std::vector<double> weights;
    for (const Link& link : links) {
        ends.insert(ends.end(), {link.row(), link.col()});
        weights.push_back(link.value());
    }
    const igraph_vector_int_t endsView = igraph_vector_int_view(ends.data(), std::ssize(ends));
    const igraph_vector_t weightsView = igraph_vector_view(weights.data(), std::ssize(weights));
    const igraph_vector_t nodesView = igraph_vector_view(nodeWeights.data(), std::ssize(nodeWeights));
    igraph_t graph;
    require(igraph_create(&graph, &endsView, std::ssize(nodeWeights), IGRAPH_UNDIRECTED));
    const Owned<igraph_t> ownedGraph(&graph, igraph_destroy);
    igraph_vector_int_t membership;
    require(igraph_vector_int_init(&membership, std::ssize(nodeWeights)));
    const Owned<igraph_vector_int_t> ownedMembership(&membership, igraph_vector_int_destroy);
    igraph_int_t count = 0;
    require(igraph_community_leiden(&graph, &weightsView, &nodesView, nullptr, resolution, randomness, false, passes,
                                    &membership, &count, nullptr));
    const std::span found(membership.stor_begin, nodeWeights.size());
    return {found.begin(), found.end()};
}

} // namespace mps
