#include "core/lts/links/link_scorer.h"

#include "core/lts/scalar/scalar_learner.h"
#include "core/lts/trained_model.h"

#include <numeric>
#include <ranges>

namespace mps {
namespace {

constexpr size_t reasonsListed = 3;

} // namespace

LinkScorer::LinkScorer(const LinkGraph& links, const Archive& model, const std::vector<MetaPath>& candidates,
                       Graph graph, const Job& job)
    : links_(links), model_(model), candidates_(candidates), paths_(mixOf(model).paths), job_(job),
      reader_(std::make_shared<PairReader>(links, std::move(graph), Job{{}, job.stop})) {}

LinkScorer::Outputs LinkScorer::logOddsOf(std::span<const NodePair> pairs) {
    PairExamples rows({reader_, {pairs.begin(), pairs.end()}});
    if (links_.isSymmetric()) {
        rows.groups.push_back(rows.groups.front());
        for (NodePair& pair : rows.groups.back().pairs)
            std::swap(pair.source, pair.target);
    }
    return [network = std::make_shared<const ScalarModel>(model_, candidates_, rows, job_), count = pairs.size(),
            shift = model_.value<double>("fitted/shift")](const std::vector<int>& paths) {
        std::vector<double> outputs = network->outputs(paths);
        for (size_t pair = 0; pair < count; ++pair)
            outputs[pair] = shift + (outputs[pair] + outputs[outputs.size() - count + pair]) / 2;
        outputs.resize(count);
        return outputs;
    };
}

std::vector<double> LinkScorer::score(std::span<const NodePair> pairs) {
    constexpr size_t pairsAtOnce = 500'000;
    std::vector<double> scores;
    while (scores.size() < pairs.size())
        for (const double logOdds :
             logOddsOf(pairs.subspan(scores.size(), std::min(pairsAtOnce, pairs.size() - scores.size())))(paths_))
            scores.push_back(1 / (1 + std::exp(-logOdds)));
    return scores;
}

std::vector<int> LinkScorer::searchedSources() const {
    const Graph& graph = reader_->graph();
    const SparseMatrix& links = graph.adjacency(links_.relation());
    std::vector<int> sources(links.rows());
    std::iota(sources.begin(), sources.end(), 0);
    const auto longest = static_cast<double>(std::ranges::max(graph.schema().relations, {}, &Relation::links).links);
    if (const auto affordable = static_cast<size_t>(std::max(3e10 / longest, 2000.0)); affordable < sources.size()) {
        std::ranges::stable_sort(sources, std::greater<>(),
                                 [&](int node) { return links.innerVector(node).nonZeros(); });
        sources.resize(affordable);
    }
    return sources;
}

std::vector<NodePair> LinkScorer::promisingPairs(size_t count) {
    constexpr size_t pathsFollowed = 3;
    const std::vector<int> sources = searchedSources();
    const size_t ofPath = std::max<size_t>(5 * count, 10'000);
    const auto isMissing = [&](NodePair pair) {
        return !links_.hasLink(pair) && (links_.sourceType() != links_.targetType() || pair.source != pair.target);
    };
    std::vector<NodePair> pairs;
    for (const int path : paths_ | std::views::filter([&](int own) { return !candidates_[own].empty(); }) |
                              std::views::take(pathsFollowed)) {
        job_.report(Text::tr("Looking for missing links"));
        std::vector<Link> ends = strongestEnds(reader_->hopsOf(candidates_[path]), sources,
                                               std::max<size_t>(8, 2 * ofPath / sources.size()), isMissing, job_);
        std::ranges::stable_sort(ends, std::greater<>(), &Link::value);
        for (const Link& end : ends | std::views::take(2 * ofPath))
            pairs.push_back(links_.isSymmetric() && end.col() < end.row() ? NodePair{end.col(), end.row()}
                                                                          : NodePair{end.row(), end.col()});
    }
    std::ranges::sort(pairs);
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    return pairs;
}

std::vector<MissingLink> LinkScorer::likeliestMissing(size_t count) {
    const std::vector<NodePair> pairs = promisingPairs(count);
    std::vector<MissingLink> links;
    for (const double own : score(pairs))
        links.push_back({pairs[links.size()], own});
    std::ranges::stable_sort(links, std::greater<>(), &MissingLink::score);
    links.resize(std::min(links.size(), count));
    explain(links);
    return links;
}

// Paths repeat each other, so each gets the mean of what it adds alone and of what it adds to all the others.
void LinkScorer::explain(std::vector<MissingLink>& links) {
    std::vector<NodePair> pairs;
    std::ranges::transform(links, std::back_inserter(pairs), &MissingLink::pair);
    const Outputs logOdds = logOddsOf(pairs);
    const std::vector<double> ofNone = logOdds({});
    const std::vector<double> ofAll = logOdds(paths_);
    for (const int path : paths_) {
        std::vector<int> others = paths_;
        std::erase(others, path);
        const std::vector<double> alone = logOdds({path});
        const std::vector<double> without = logOdds(others);
        for (size_t link = 0; link < links.size(); ++link)
            if (const double gain = (alone[link] - ofNone[link] + ofAll[link] - without[link]) / 2; gain > 0)
                links[link].paths.emplace_back(path, gain);
    }
    for (MissingLink& link : links) {
        job_.throwIfStopped();
        std::ranges::stable_sort(link.paths, std::greater<>(), &std::pair<int, double>::second);
        link.paths.resize(std::min(link.paths.size(), reasonsListed));
        addMiddles(link);
    }
}

void LinkScorer::addMiddles(MissingLink& link) {
    const auto through =
        std::ranges::find_if(link.paths, [&](const auto& own) { return candidates_[own.first].size() > 1; });
    if (through == link.paths.end())
        return;
    const MetaPath& path = candidates_[through->first];
    const std::vector<const Hop*> hops = reader_->hopsOf(path);
    const size_t half = hops.size() / 2;
    link.middleType = reader_->graph().schema().relations[path[half]].source;
    for (const NodePair pair : {link.pair, NodePair{link.pair.target, link.pair.source}}) {
        SparseMatrix near = hops.front()->forward.row(pair.source);
        SparseMatrix far = hops.back()->backward.row(pair.target);
        for (size_t hop = 1; hop < half; ++hop)
            near = near * hops[hop]->forward;
        for (size_t hop = hops.size() - 1; hop-- > half;)
            far = far * hops[hop]->backward;
        const SparseMatrix both = near.cwiseProduct(far);
        std::multimap<float, int, std::greater<>> passed;
        for (SparseMatrix::InnerIterator node(both, 0); node; ++node)
            passed.emplace(node.value(), node.index());
        std::ranges::copy(passed | std::views::values | std::views::take(reasonsListed),
                          std::back_inserter(link.middles));
        if (!link.middles.empty() || !links_.isSymmetric())
            return;
    }
}

} // namespace mps
