#include "core/workflows/learnt/similar_nodes.h"

#include "core/evaluation/embedding_scores.h"
#include "core/inspection/distinctive.h"
#include "core/reports/numbers.h"
#include "core/workflows/learnt/run_vectors.h"

namespace mps {
namespace {

/// Rows of zeros, which know nothing, stay so.
DenseMatrix centredUnitRows(DenseMatrix rows) {
    const Eigen::VectorXf isKnown = (rows.rowwise().squaredNorm().array() > 0).cast<float>();
    rows -= isKnown * (rows.colwise().sum() / std::max(isKnown.sum(), 1.0F));
    makeRowsUnitLength(rows);
    return rows;
}

} // namespace

SimilarNodes::SimilarNodes(LearntPointer model, int type, const Job& job)
    : model_(std::move(model)), type_(type), route_(routeToTargets(model_->graph(), type)),
      embedding_(centredUnitRows(trainedEmbedding(*model_, type, job))) {
    constexpr double bytesAtMost = 1e9;
    double bytes = 0;
    for (const RankedPath& path : model_->run().ranking) {
        if (!path.selected || bytes > bytesAtMost)
            continue;
        job.report(Text::tr("Computing the paths' features"));
        DenseMatrix values = model_->featuresOf(path.candidate, job);
        for (const int relation : route_ | std::views::reverse)
            values = times(rowNormalised(model_->graph().adjacency(relation)), values);
        bytes += static_cast<double>(sizeof(float) * values.size());
        features_[path.candidate] = centredUnitRows(std::move(values));
    }
}

std::optional<Node> SimilarNodes::sharedEnd(int path, int one, int other) const {
    constexpr size_t endsCompared = 300;
    const MetaPath& own = model_->run().candidates[path];
    std::vector<const SparseMatrix*> hops;
    for (const MetaPath* part : {&route_, &own})
        for (const int relation : *part)
            hops.push_back(&model_->graph().adjacency(relation));
    const int type = endType(model_->run().schema, own);
    const auto ends = likeliestEnds(hops, one, type == type_ ? one : -1, endsCompared);
    const std::map<int, double> ofOne(ends.begin(), ends.end());
    std::pair best{0.0, -1};
    for (const auto& [node, chance] : likeliestEnds(hops, other, type == type_ ? other : -1, endsCompared))
        if (ofOne.contains(node))
            best = std::max(best, {chance * ofOne.at(node), node});
    return best.second < 0 ? std::nullopt : std::optional(Node{type, best.second});
}

std::vector<SimilarNode> SimilarNodes::of(int node, int64_t count, const Job& job) const {
    constexpr size_t reasonsListed = 3;
    if (count < 1 || count > similarNodesAtMost)
        throw InputError(Text::tr("The list can have 1 to {0} similar nodes.").with(similarNodesAtMost));
    std::vector<SimilarNode> similar;
    if (embedding_.row(node).isZero())
        return similar;
    for (const auto& [other, cosine] : nearestRows(embedding_, node, count)) {
        job.throwIfStopped();
        std::vector<SimilarNode::Reason>& reasons = similar.emplace_back(other, cosine).reasons;
        for (const auto& [path, features] : features_)
            if (const double likeness = features.row(node).dot(features.row(other)); likeness > 0)
                reasons.push_back({path, likeness});
        // Long paths make all nodes alike, so of two that are about as close the shorter says more.
        std::ranges::stable_sort(reasons, std::greater<>(), [&](const SimilarNode::Reason& reason) {
            return reason.likeness * std::pow(0.9, model_->run().candidates[reason.path].size());
        });
        reasons.resize(std::min(reasons.size(), reasonsListed));
        for (SimilarNode::Reason& reason : reasons)
            reason.shared = sharedEnd(reason.path, node, other);
    }
    return similar;
}

QString SimilarNodes::describe(const SimilarNode::Reason& reason) const {
    const QString path = toQt(pathName(model_->run().schema, model_->run().candidates[reason.path]));
    return reason.shared ? Wording::tr("%1 (%2, both reach %3)")
                               .arg(path, formatReal(reason.likeness, 2),
                                    titleOfNode(*model_->data(), reason.shared->type, reason.shared->number).left(40))
                         : Wording::tr("%1 (%2)").arg(path, formatReal(reason.likeness, 2));
}

TextTable SimilarNodes::tableOf(const std::vector<SimilarNode>& similar) const {
    const std::vector<std::string> ids = idsOfType(*model_->data(), type_, UserNames::Real, {});
    TextTable table{{"id", "name", "similarity", "paths"}};
    for (const SimilarNode& own : similar) {
        QJsonArray reasons;
        for (const SimilarNode::Reason& reason : own.reasons)
            reasons.append(describe(reason));
        table.rows.append(QJsonObject{{"id", toQt(ids[own.node])},
                                      {"name", titleOfNode(*model_->data(), type_, own.node).left(100)},
                                      {"similarity", own.similarity},
                                      {"paths", reasons}});
    }
    return table;
}

} // namespace mps
