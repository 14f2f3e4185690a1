#include "core/lts/links/pair_walks.h"

#include "core/base/parallel.h"
#include "core/base/vectorised.h"

#include <omp.h>

#include <numeric>
#include <ranges>

namespace mps {
namespace {

/// So many sources walk together, each in one lane of a vector register.
constexpr int lanes = 16;

struct alignas(64) Lanes {
    std::array<float, lanes> values{};
};

/// Values at some nodes. All others have zeros.
struct Front {
    std::vector<Lanes> atNode;
    std::vector<uint8_t> isListed;
    std::vector<int> nodes;

    void list(int node) {
        if (std::exchange(isListed[node], 1) == 0)
            nodes.push_back(node);
    }

    void clear() {
        for (const int node : nodes) {
            atNode[node] = {};
            isListed[node] = 0;
        }
        nodes.clear();
    }
};

int64_t linksFrom(const SparseMatrix& links, const std::vector<int>& nodes) {
    int64_t count = 0;
    for (const int node : nodes)
        count += links.outerIndexPtr()[node + 1] - links.outerIndexPtr()[node];
    return count;
}

MPS_VECTORISED void pushOver(const SparseMatrix& forward, const Front& from, Front& to) {
    for (const int node : from.nodes) {
        const Lanes own = from.atNode[node];
        for (int entry = forward.outerIndexPtr()[node], end = forward.outerIndexPtr()[node + 1]; entry < end; ++entry) {
            const int next = forward.innerIndexPtr()[entry];
            const float weight = forward.valuePtr()[entry];
            float* sums = to.atNode[next].values.data();
#pragma omp simd
            for (int lane = 0; lane < lanes; ++lane)
                sums[lane] += weight * own.values[lane];
            to.list(next);
        }
    }
}

MPS_VECTORISED void pullOver(const SparseMatrix& backward, const Front& from, const std::vector<int>& wanted,
                             Front& to) {
    for (const int node : wanted) {
        Lanes sums;
        for (int entry = backward.outerIndexPtr()[node], end = backward.outerIndexPtr()[node + 1]; entry < end;
             ++entry) {
            const float* values = from.atNode[backward.innerIndexPtr()[entry]].values.data();
            const float weight = backward.valuePtr()[entry];
#pragma omp simd
            for (int lane = 0; lane < lanes; ++lane)
                sums.values[lane] += weight * values[lane];
        }
        to.atNode[node] = sums;
        to.list(node);
    }
}

/// One thread's room for the walks of a few sources at a time.
class Walker {
public:
    /// With `isBackwards` it walks from the last hop to the first.
    Walker(const std::vector<const Hop*>& hops, bool isBackwards) {
        Eigen::Index most = 0;
        for (size_t place = 0; place < hops.size(); ++place) {
            const Hop& hop = *hops[isBackwards ? hops.size() - 1 - place : place];
            steps_.emplace_back(isBackwards ? &hop.backward : &hop.forward, isBackwards ? &hop.forward : &hop.backward);
            most = std::max({most, hop.forward.rows(), hop.forward.cols()});
        }
        for (Front* front : {&here_, &next_}) {
            front->atNode.resize(most);
            front->isListed.resize(most);
        }
    }

    /// It is right at `targets`, or without any at every node.
    const Front& walk(std::span<const int> sources, const std::vector<int>& targets) {
        here_.clear();
        for (size_t lane = 0; lane < sources.size(); ++lane) {
            here_.list(sources[lane]);
            here_.atNode[sources[lane]].values[lane] = 1;
        }
        std::vector<std::vector<int>> wanted(steps_.size() + 1);
        wanted.back() = distinct(targets);
        size_t left = 0;
        for (size_t right = steps_.size(); left < right;) {
            // Pushing writes where pulling only reads, and finding what to pull costs as much again.
            if (targets.empty() ||
                linksFrom(*steps_[left].first, here_.nodes) <=
                    linksFrom(*steps_[right - 1].second, wanted[right]) / (left + 1 == right ? 2 : 1)) {
                pushOver(*steps_[left++].first, here_, next_);
                advance();
            } else if (--right > left) {
                wanted[right] = neighboursOf(*steps_[right].second, wanted[right + 1]);
            }
        }
        for (; left < steps_.size(); ++left) {
            pullOver(*steps_[left].second, here_, wanted[left + 1], next_);
            advance();
        }
        return here_;
    }

private:
    void advance() {
        std::swap(here_, next_);
        next_.clear();
    }

    std::vector<int> takeListed() {
        for (const int node : next_.nodes)
            next_.isListed[node] = 0;
        return std::exchange(next_.nodes, {});
    }

    std::vector<int> distinct(const std::vector<int>& nodes) {
        for (const int node : nodes)
            next_.list(node);
        return takeListed();
    }

    /// Or all nodes, where that is quicker than to find out which few are missing.
    std::vector<int> neighboursOf(const SparseMatrix& links, const std::vector<int>& nodes) {
        if (linksFrom(links, nodes) > 2 * links.cols()) {
            std::vector<int> all(links.cols());
            std::iota(all.begin(), all.end(), 0);
            return all;
        }
        for (const int node : nodes)
            for (SparseMatrix::InnerIterator link(links, node); link; ++link)
                next_.list(link.index());
        return takeListed();
    }

    std::vector<std::pair<const SparseMatrix*, const SparseMatrix*>> steps_; ///< Each with its reverse.
    Front here_;
    Front next_;
};

/// Calls `work(walker, first, end)` for each few of so many sources.
void walkInParallel(const std::vector<const Hop*>& hops, bool isBackwards, size_t sources, const Job& job,
                    const std::function<void(Walker&, size_t, size_t)>& work) {
    std::vector<std::optional<Walker>> walkers(omp_get_max_threads());
    forEachStretch(sources, lanes, {{}, job.stop}, {}, [&](size_t first, size_t end) {
        std::optional<Walker>& own = walkers[omp_get_thread_num()];
        work(own ? *own : own.emplace(hops, isBackwards), first, end);
    });
}

} // namespace

Hop Hop::normalised(SparseMatrix links) {
    const Eigen::VectorXf ofSources = links * Eigen::VectorXf::Ones(links.cols());
    const Eigen::VectorXf ofTargets = links.transpose() * Eigen::VectorXf::Ones(links.rows());
    for (int source = 0; source < links.rows(); ++source)
        for (SparseMatrix::InnerIterator link(links, source); link; ++link)
            link.valueRef() /= std::max(std::sqrt(ofSources[source]) * std::sqrt(ofTargets[link.index()]), 1e-30F);
    return Hop(links);
}

std::vector<float> sumWalks(const std::vector<const Hop*>& hops, std::span<const NodePair> pairs, const Job& job) {
    std::vector<float> sums(pairs.size());
    if (hops.empty())
        return sums;
    // The walks start at the end that has fewer distinct nodes.
    std::vector<int> ofSource(hops.front()->forward.rows() + 1);
    std::vector<int> ofTarget(hops.back()->forward.cols() + 1);
    for (const auto [source, target] : pairs) {
        if (source >= 0 && target >= 0) {
            ++ofSource[source];
            ++ofTarget[target];
        }
    }
    const auto used = [](const std::vector<int>& counts) { return std::ssize(counts) - std::ranges::count(counts, 0); };
    const bool isBackwards = used(ofTarget) < used(ofSource);
    const auto nearEnd = isBackwards ? &NodePair::target : &NodePair::source;
    const auto farEnd = isBackwards ? &NodePair::source : &NodePair::target;

    std::vector<int>& firstPlaces = isBackwards ? ofTarget : ofSource;
    std::vector<int> starts;
    for (int node = 0; node < std::ssize(firstPlaces); ++node)
        if (firstPlaces[node] > 0)
            starts.push_back(node);
    std::inclusive_scan(firstPlaces.begin(), firstPlaces.end(), firstPlaces.begin());
    std::vector<int> order(firstPlaces.back());
    for (int pair = 0; pair < std::ssize(pairs); ++pair)
        if (pairs[pair].source >= 0 && pairs[pair].target >= 0)
            order[--firstPlaces[pairs[pair].*nearEnd]] = pair;

    walkInParallel(hops, isBackwards, starts.size(), job, [&](Walker& walker, size_t first, size_t end) {
        const std::span own(order.data() + firstPlaces[starts[first]], order.data() + firstPlaces[starts[end - 1] + 1]);
        std::vector<int> targets;
        std::ranges::transform(own, std::back_inserter(targets), [&](int pair) { return pairs[pair].*farEnd; });
        const Front& reached = walker.walk(std::span(starts).subspan(first, end - first), targets);
        for (size_t lane = 0; const int pair : own) {
            lane += starts[first + lane] == pairs[pair].*nearEnd ? 0 : 1;
            sums[pair] = reached.atNode[pairs[pair].*farEnd].values[lane];
        }
    });
    return sums;
}

std::vector<Link> strongestEnds(const std::vector<const Hop*>& hops, std::span<const int> sources, size_t count,
                                const std::function<bool(NodePair)>& isWanted, const Job& job) {
    std::vector<std::vector<Link>> ofSource(sources.size());
    walkInParallel(hops, false, hops.empty() ? 0 : sources.size(), job, [&](Walker& walker, size_t first, size_t end) {
        const Front& reached = walker.walk(sources.subspan(first, end - first), {});
        // Each is a heap with its weakest on top.
        std::array<std::vector<std::pair<float, int>>, lanes> best;
        for (const int node : reached.nodes) {
            for (size_t lane = 0; lane < end - first; ++lane) {
                auto& heap = best[lane];
                const float sum = reached.atNode[node].values[lane];
                if (sum <= (heap.size() < count ? 0 : heap.front().first) || !isWanted({sources[first + lane], node}))
                    continue;
                heap.emplace_back(sum, node);
                std::ranges::push_heap(heap, std::greater<>());
                if (heap.size() > count) {
                    std::ranges::pop_heap(heap, std::greater<>());
                    heap.pop_back();
                }
            }
        }
        for (size_t place = first; place < end; ++place)
            for (const auto& [sum, node] : best[place - first])
                ofSource[place].emplace_back(sources[place], node, sum);
    });
    const auto all = ofSource | std::views::join;
    return {all.begin(), all.end()};
}

} // namespace mps
