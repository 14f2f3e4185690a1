#include "core/lts/links/link_problem.h"

#include "core/base/random.h"
#include "core/compute/tensor.h"
#include "core/evaluation/scalar_metrics.h"

#include <ranges>

namespace mps {
namespace {

constexpr size_t linkFolds = 10;
constexpr size_t judgedPairsAtMost = 16'384;
/// For each training link: pairs with its own source, and pairs with another that is drawn at random.
constexpr int unlinkedOfOwnSource = 3;
constexpr int unlinkedOfOtherSource = 8;
/// Other draws take only nodes that have such links, as those are the harder to rule out.
constexpr double shareOfAnyNode = 0.15;

/// As many as can be followed along a path in a second or two, but no fewer than it takes to learn.
size_t taughtLinksFor(const Graph& graph) {
    const double longest = static_cast<double>(std::ranges::max(graph.schema().relations, {}, &Relation::links).links);
    return static_cast<size_t>(std::clamp(4e9 / longest, 2000.0, 12'000.0));
}

/// A source that is linked to nearly every target gets a node that the graph lacks.
int unlinkedTarget(const LinkGraph& graph, int source, const std::function<int()>& draw,
                   const std::function<bool(NodePair)>& isLink) {
    constexpr int tries = 200;
    for (int done = 0; done < tries; ++done)
        if (const int target = draw();
            !isLink({source, target}) && (target != source || graph.sourceType() != graph.targetType()))
            return target;
    return -1;
}

NodePair inEitherOrder(const LinkGraph& graph, int link, Random& random) {
    const NodePair pair = graph.links()[link];
    return graph.isSymmetric() && random.chance(0.5) ? NodePair{pair.target, pair.source} : pair;
}

std::function<int()> drawerOfNodes(const SparseMatrix& links, Random& random) {
    std::vector<int> linked;
    for (int node = 0; node < links.rows(); ++node)
        if (links.innerVector(node).nonZeros() > 0)
            linked.push_back(node);
    return [&random, linked, count = links.rows()] {
        return linked.empty() || random.chance(shareOfAnyNode) ? random.below(count)
                                                               : linked[random.below(linked.size())];
    };
}

/// Judges a path by a ridge regression from its features to whether a pair is linked, on the first training pairs.
class LinkJudge : public PathJudge {
public:
    explicit LinkJudge(const PairExamples& training) {
        size_t left = judgedPairsAtMost;
        for (const auto& [reader, pairs] : training.groups) {
            const size_t taken = std::min(left, pairs.size());
            if (taken > 0)
                pairs_.groups.push_back({reader, {pairs.data(), pairs.data() + taken}});
            left -= taken;
        }
        isLink_.assign(training.targets.data(), training.targets.data() + judgedPairsAtMost - left);
        targets_ = Eigen::Map<const DenseMatrix>(training.targets.data(), std::ssize(isLink_), 1);
        targets_.array() -= targets_.mean();
    }

    [[nodiscard]] const DenseMatrix& targets() const override { return targets_; }

    Reading read(const MetaPath& path) override {
        const DenseMatrix features = pairs_.featuresOf(path);
        // Bends let the regression follow a chance that levels off.
        const Tensor bends = (viewOf(features).narrow(1, 1, 1) - at::arange(0.5, 3.5, 0.5)).relu();
        const Tensor all = at::cat({viewOf(features), bends}, 1);
        // Equal pairs must stay tied, so this fit leaves no row out. It has too few weights for that to matter.
        const Tensor centred = (all - all.mean(0)).to(at::kDouble);
        const Tensor weights = at::linalg_solve(centred.t().mm(centred) + at::eye(all.size(1), centred.options()),
                                                centred.t().mm(viewOf(targets_).to(at::kDouble)));
        return {downloadMatrix((centred * weights.t()).sum(1, true).to(at::kFloat)),
                pairs_.groups.front().reader->signatureOf(path)};
    }

    [[nodiscard]] double scoreOf(const DenseMatrix& predictions) const override {
        return rocAuc(std::vector<double>(predictions.data(), predictions.data() + predictions.size()), isLink_);
    }

    [[nodiscard]] Interval intervalOf(double score) const override {
        return wilsonInterval(score, std::ranges::count(isLink_, true));
    }

private:
    PairExamples pairs_;
    std::vector<bool> isLink_;
    DenseMatrix targets_;
};

} // namespace

std::vector<NodePair> withRivals(const LinkGraph& graph, const std::vector<int>& links, uint64_t seed) {
    const int targets = graph.whole().schema().types[graph.targetType()].count;
    const std::function<bool(NodePair)> isLink = std::bind_front(&LinkGraph::hasLink, &graph);
    std::vector<NodePair> pairs;
    for (const int link : links) {
        Random random = Random::stream(~seed, link);
        const int source = pairs.emplace_back(inEitherOrder(graph, link, random)).source;
        for (int rival = 0; rival < rivalsOfLink; ++rival)
            pairs.push_back({source, unlinkedTarget(graph, source, [&] { return random.below(targets); }, isLink)});
    }
    return pairs;
}

std::vector<int> heldOutLinks(const Split& split) {
    std::vector<int> links = split.validation;
    links.insert(links.end(), split.test.begin(), split.test.end());
    return links;
}

LinkProblem::LinkProblem(std::shared_ptr<const LinkGraph> graph, const Split& split, uint64_t seed, const Job& job)
    : graph_(std::move(graph)) {
    const Job quiet{{}, job.stop};
    const auto known = std::make_shared<PairReader>(*graph_, graph_->without(heldOutLinks(split)), quiet);
    validation_.groups = {{known, withRivals(*graph_, split.validation, seed)}};
    for (size_t pair = 0; pair < validation_.groups.front().pairs.size(); ++pair)
        validation_.targets.push_back(pair % (rivalsOfLink + 1) == 0 ? 1 : 0);

    Random random = Random::stream(seed, 3);
    const SparseMatrix& taught = known->graph().adjacency(graph_->relation());
    const std::function<bool(NodePair)> isLink = [&](NodePair pair) {
        return taught.coeff(pair.source, pair.target) != 0;
    };
    const std::function<int()> drawSource = drawerOfNodes(taught, random);
    const std::function<int()> drawTarget = drawerOfNodes(taught.transpose(), random);
    std::vector<int> links = split.train;
    random.shuffle(links);
    const size_t ofFold = (links.size() + linkFolds - 1) / linkFolds;
    const size_t wanted = std::min(links.size(), taughtLinksFor(known->graph()));
    for (size_t first = 0; first < wanted; first += ofFold) {
        job.report(Text::tr("Hiding links to learn from"), static_cast<double>(first) / static_cast<double>(wanted));
        const std::span fold = std::span(links).subspan(first, std::min(ofFold, wanted - first));
        std::vector<int> hidden = heldOutLinks(split);
        hidden.insert(hidden.end(), fold.begin(), fold.end());
        std::vector<NodePair>& pairs =
            training_.groups
                .emplace_back(std::make_shared<PairReader>(*graph_, graph_->without(hidden), quiet, known.get()))
                .pairs;
        for (const int link : fold) {
            const int own = pairs.emplace_back(inEitherOrder(*graph_, link, random)).source;
            training_.targets.push_back(1);
            for (const auto& [source, count] :
                 {std::pair{own, unlinkedOfOwnSource}, {drawSource(), unlinkedOfOtherSource}}) {
                for (int done = 0; done < count; ++done) {
                    pairs.push_back({source, unlinkedTarget(*graph_, source, drawTarget, isLink)});
                    training_.targets.push_back(0);
                }
            }
        }
    }
}

Scores LinkProblem::scoresOf(const std::vector<double>& outputs) const {
    const MeasuredScores scores = measureLinks(outputs);
    return {scores.primary, scores.secondary};
}

std::unique_ptr<PathJudge> LinkProblem::makeJudge() {
    return std::make_unique<LinkJudge>(training_);
}

// The network learns among far more links than a graph lacks. This shift gives its odds where a tenth are missing.
Archive LinkProblem::fitted(const std::vector<MetaPath>&) const {
    const std::vector<NodeType>& types = graph_->whole().schema().types;
    const double pairs =
        (graph_->isSymmetric() ? 0.5 : 1) * types[graph_->sourceType()].count * types[graph_->targetType()].count;
    const auto links = static_cast<double>(graph_->links().size());
    Archive archive;
    archive.putValue("shift", std::log(links / linkFolds / std::max(pairs - links, 1.0) *
                                       (unlinkedOfOwnSource + unlinkedOfOtherSource)));
    return archive;
}

} // namespace mps
