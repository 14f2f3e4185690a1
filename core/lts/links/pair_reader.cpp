#include "core/lts/links/pair_reader.h"

#include "core/lts/nn/type_features.h"
#include "core/lts/search/path_ridge.h"

#include <ranges>

namespace mps {
namespace {

constexpr int comparedWidth = 128;
constexpr size_t profiledRelationsAtMost = 6;

} // namespace

PairReader::PairReader(const LinkGraph& links, Graph graph, Job job, const PairReader* other)
    : links_(links), graph_(std::move(graph)), job_(std::move(job)),
      targetFeatures_(other && graph_.schema().types[links.targetType()].featureWidth > 0
                          ? other->targetFeatures_
                          : std::make_shared<DenseMatrix>()) {}

std::vector<const Hop*> PairReader::hopsOf(const MetaPath& path) {
    std::vector<const Hop*> hops;
    for (const int relation : path) {
        if (!hops_.contains(relation))
            hops_.emplace(relation, Hop::normalised(graph_.adjacency(relation)));
        hops.push_back(&hops_.at(relation));
    }
    return hops;
}

const DenseMatrix& PairReader::targetFeatures() {
    if (targetFeatures_->size() == 0) {
        const TrainingTask task{.graph = graph_,
                                .settings = {.tableWidth = comparedWidth,
                                             .pathInputs = PathInputs::Standardised,
                                             .featureWidth = comparedWidth}};
        Parameters parameters(0, at::kCPU);
        Propagator propagator(graph_, at::kCPU, job_.stop);
        const Tensor features =
            standardisedFeatures({task, Placement(task.device), parameters, propagator}, links_.targetType());
        *targetFeatures_ = downloadMatrix(unitRows(features - features.mean(0)));
    }
    return *targetFeatures_;
}

DenseMatrix PairReader::carried(const MetaPath& path, DenseMatrix values) {
    for (const Hop* hop : hopsOf({path.rbegin(), path.rend()})) {
        job_.throwIfStopped();
        values = times(hop->forward, values);
    }
    return values;
}

DenseMatrix PairReader::carriedFeatures(const MetaPath& path) {
    DenseMatrix values = carried(path, targetFeatures());
    makeRowsUnitLength(values);
    return values;
}

std::array<float, 8> PairReader::signatureOf(const MetaPath& path) {
    const DenseMatrix traced = carried(path, downloadMatrix(tracer(graph_.schema().types[links_.targetType()].count)));
    return mps::signatureOf(viewOf(traced).squeeze(1).slice(0, 0, {}, traced.rows() / 4096 + 1));
}

DenseMatrix PairReader::featuresOf(const MetaPath& path, std::span<const NodePair> pairs) {
    const std::vector<NodeType>& types = graph_.schema().types;
    const bool comparesFeatures = types[links_.targetType()].featureWidth > 0;
    const std::vector<float> sums = sumWalks(hopsOf(path), pairs, job_);
    // Walks that have spread evenly over the graph come to about 1.
    const auto evenly =
        static_cast<float>(std::sqrt(1.0 * types[links_.sourceType()].count * types[links_.targetType()].count));
    const Eigen::ArrayXf walks = evenly * Eigen::Map<const Eigen::ArrayXf>(sums.data(), std::ssize(sums));
    DenseMatrix features = DenseMatrix::Zero(walks.size(), comparesFeatures ? 4 : 3);
    features.col(0) = (1 + 1e4F * walks).log() / 6;
    features.col(1) = (1 + walks).log() / 2;
    features.col(2) = (walks > 0).cast<float>();
    if (comparesFeatures) {
        const DenseMatrix ofSources = carriedFeatures(path);
        for (int row = 0; row < features.rows(); ++row)
            if (const auto [source, target] = pairs[row]; source >= 0 && target >= 0)
                features(row, 3) = 3 * ofSources.row(source).dot(targetFeatures_->row(target));
    }
    return features;
}

/// With a last row for a node that has no links.
DenseMatrix PairReader::profilesOf(int type) {
    const Schema& whole = links_.whole().schema();
    std::vector<int> relations;
    for (int relation = 0; relation < std::ssize(whole.relations); ++relation)
        if (whole.relations[relation].source == type)
            relations.push_back(relation);
    const int backwards = links_.whole().reverseOf(links_.relation());
    std::ranges::stable_sort(relations, std::greater<>(), [&](int relation) {
        return std::pair(relation == links_.relation() || relation == backwards, whole.relations[relation].links);
    });
    relations.resize(std::min(relations.size(), profiledRelationsAtMost));

    DenseMatrix profiles = DenseMatrix::Zero(whole.types[type].count + 1, 4 * std::ssize(relations));
    for (Eigen::Index column = 0; const Hop* hop : hopsOf(relations)) {
        for (int node = 0; node < hop->forward.rows(); ++node) {
            float links = 0;
            float ofNeighbours = 0;
            float returns = 0;
            for (SparseMatrix::InnerIterator link(hop->forward, node); link; ++link) {
                ++links;
                ofNeighbours += std::log1p(static_cast<float>(hop->backward.innerVector(link.index()).nonZeros()));
                returns += link.value() * link.value();
            }
            profiles.row(node).segment(column, 4) << std::log1p(links) / 2, 3 * links / (1 + links),
                ofNeighbours / std::max(links, 1.0F) / 2, 3 * std::sqrt(returns);
        }
        column += 4;
    }
    return profiles.rowwise() - profiles.colwise().mean();
}

DenseMatrix PairReader::contextOf(std::span<const NodePair> pairs) {
    const DenseMatrix ofSources = profilesOf(links_.sourceType());
    const DenseMatrix ofTargets = profilesOf(links_.targetType());
    DenseMatrix context(pairs.size(), ofSources.cols() + ofTargets.cols());
    for (Eigen::Index row = 0; const auto [source, target] : pairs)
        context.row(row++) << ofSources.row(source < 0 ? ofSources.rows() - 1 : source),
            ofTargets.row(target < 0 ? ofTargets.rows() - 1 : target);
    return context;
}

DenseMatrix PairExamples::stacked(const std::function<DenseMatrix(Group&)>& read) {
    DenseMatrix all;
    for (Group& group : groups) {
        const DenseMatrix own = read(group);
        all.conservativeResize(all.rows() + own.rows(), own.cols());
        all.bottomRows(own.rows()) = own;
    }
    return all;
}

DenseMatrix PairExamples::context() {
    return stacked([](Group& group) { return group.reader->contextOf(group.pairs); });
}

DenseMatrix PairExamples::featuresOf(const MetaPath& path) {
    return stacked([&](Group& group) { return group.reader->featuresOf(path, group.pairs); });
}

} // namespace mps
