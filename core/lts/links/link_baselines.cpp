#include "core/lts/links/link_baselines.h"

namespace mps {

LinkBaselines::LinkBaselines(const LinkGraph& links, const Graph& graph, std::span<const NodePair> pairs) {
    std::vector firstOfType{0};
    for (const NodeType& type : graph.schema().types)
        firstOfType.push_back(firstOfType.back() + type.count);
    std::vector<Link> all;
    for (int number = 0; const Relation& relation : graph.schema().relations) {
        const SparseMatrix& own = graph.adjacency(number++);
        for (int source = 0; source < own.rows(); ++source)
            for (SparseMatrix::InnerIterator link(own, source); link; ++link)
                all.emplace_back(firstOfType[relation.source] + source, firstOfType[relation.target] + link.index(), 1);
    }
    links_ = matrixOfLinks(firstOfType.back(), firstOfType.back(), all);
    links_ += SparseMatrix(links_.transpose());
    links_.coeffs().setOnes();
    for (const auto [source, target] : pairs)
        pairs_.push_back(source < 0 || target < 0 ? NodePair{-1, -1}
                                                  : NodePair{firstOfType[links.sourceType()] + source,
                                                             firstOfType[links.targetType()] + target});
}

std::vector<double> LinkBaselines::commonNeighbours(const Job& job) const {
    const Hop hop(links_);
    std::vector<float> counts = sumWalks({&hop, &hop}, pairs_, job);
    if (std::ranges::count(counts, 0) == std::ssize(counts))
        counts = sumWalks({&hop, &hop, &hop}, pairs_, job);
    return {counts.begin(), counts.end()};
}

std::vector<double> LinkBaselines::summedWalks(const Job& job) const {
    constexpr size_t longest = 5;
    const Hop hop = Hop::normalised(links_);
    std::vector<double> sums(pairs_.size());
    for (std::vector hops{&hop}; hops.size() <= longest; hops.push_back(&hop))
        std::ranges::transform(sums, sumWalks(hops, pairs_, job), sums.begin(), std::plus<>());
    return sums;
}

} // namespace mps
