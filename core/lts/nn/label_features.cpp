#include "core/lts/nn/label_features.h"

#include "core/base/random.h"

namespace mps {
namespace {

constexpr int foldCount = 5;

/// The labels that are reached, less what the same mass of all training rows would have.
Tensor centredVotes(const Tensor& reached, const Tensor& sources) {
    const int64_t codeWidth = sources.size(1) - 1;
    const Tensor totals = sources.sum(0);
    return at::addcmul(reached, reached.narrow(1, codeWidth, 1), totals / totals[codeWidth].clamp_min(1), -1)
        .narrow(1, 0, codeWidth);
}

} // namespace

Tensor labelCodes(int64_t classCount, int64_t width) {
    const Tensor noise = at::randn({std::max(classCount, width), width}, seededGenerator(0));
    return classCount > width ? unitRows(noise)
                              : std::get<0>(at::linalg_qr(noise)).narrow(0, 0, classCount).contiguous();
}

std::pair<Tensor, Tensor> voteScales(const Tensor& votes, int64_t knownRows) {
    const Tensor lengths = at::linalg_vector_norm(votes, 2, {1}, true);
    const Tensor known = lengths.narrow(0, 0, knownRows);
    const Tensor typical = (known.sum() / (known > 0).sum().clamp_min(1)).clamp_min_(1e-6);
    return {typical, at::maximum(typical, lengths / 2)};
}

LabelFeatures::LabelFeatures(const NetworkContext& context) : context_(context) {
    const TrainingTask& task = context.task;
    const at::Device device = context.placement.device;
    const auto classCount = static_cast<int>(task.labels.classes.size());
    const auto nodeCount = static_cast<int>(task.labels.ofNode.size());
    std::vector<Link> marks;
    std::vector<std::vector<int>> folds(foldCount);
    for (const int node : task.split.train) {
        for (const int label : task.labels.ofNode[node])
            marks.emplace_back(node, label, 1);
        marks.emplace_back(node, classCount, 1);
        folds[Random::stream(task.settings.seed, copyGroupOf(task.copyGroups, node)).below(foldCount)].push_back(node);
    }
    for (const std::vector<int>& fold : folds)
        if (!fold.empty())
            folds_.emplace_back(fold, device);

    const Tensor codes = sendTo(device, labelCodes(classCount, context.layout().codeWidth()));
    if (classCount < codes.size(1))
        spread_ = codes;
    codes_ = at::block_diag(
        {spread_.defined() ? at::eye(classCount, codes.options()) : codes, at::ones({1, 1}, codes.options())});
    sources_ = SparseOperator(matrixOfLinks(nodeCount, classCount + 1, marks), device) * codes_;
    for (const auto& [relation, votes] : task.outsideLabels) {
        const SparseMatrix& links = task.graph.adjacency(relation);
        const DenseMatrix inside = links * Eigen::VectorXf::Ones(links.cols());
        const Tensor weight = uploadMatrix(inside, device);
        const Tensor others = SparseOperator(votes, device) * codes_;
        const Tensor total = (weight + others.narrow(1, others.size(1) - 1, 1)).clamp_min_(1e-20);
        outside_[relation] = {weight / total, others / total};
    }
}

Tensor LabelFeatures::along(const MetaPath& hops, const Tensor& sources) const {
    const Propagator& propagator = context_.propagator;
    if (hops.empty() || !outside_.contains(hops.back()))
        return propagator.along(hops, sources);
    const auto& [share, others] = outside_.at(hops.back());
    return propagator.along({hops.begin(), hops.end() - 1},
                            at::addcmul(others, propagator.hop(hops.back(), sources), share));
}

Tensor LabelFeatures::freeze(const MetaPath& path, FrozenPath& frozen) {
    if (!typicalVotes_.contains(path))
        std::ignore = of(path);
    const int64_t codeWidth = sources_.size(1) - 1;
    frozen.typicalVote = typicalVotes_.at(path).item<float>();
    frozen.labelCodes = downloadMatrix(spread_.defined() ? spread_ : at::eye(codeWidth));
    frozen.voteOfClass = downloadMatrix(at::cat({centredVotes(codes_, sources_), codes_.narrow(1, codeWidth, 1)}, 1));
    const Tensor reached = along(afterFirstHop(path), sources_);
    return at::cat({centredVotes(reached, sources_), reached.narrow(1, codeWidth, 1)}, 1);
}

Tensor LabelFeatures::of(const MetaPath& path) {
    const Propagator& propagator = context_.propagator;
    const MetaPath rest = afterFirstHop(path);
    const int64_t codeWidth = sources_.size(1) - 1;
    const auto departure = [&](const Tensor& reached, const Tensor& sources) {
        return centredVotes(reached, sources).div_(reached.narrow(1, codeWidth, 1).clamp_min(1e-20));
    };
    Tensor features = departure(along(path, sources_), sources_);
    const Tensor visible = sources_.clone();
    for (const Rows& fold : folds_) {
        const Tensor nodes = fold.onDevice.to(at::kLong);
        visible.index_fill_(0, nodes, 0);
        const Tensor reached = propagator.adjacency(path.front()).rows(fold.host) * along(rest, visible);
        features.index_copy_(0, nodes, departure(reached, visible));
        visible.index_copy_(0, nodes, sources_.index_select(0, nodes));
    }
    const auto [typical, divisors] = voteScales(features, context_.task.knownNodesOf(context_.schema().target));
    typicalVotes_[path] = typical;
    features.div_(divisors);
    return (spread_.defined() ? features.mm(spread_) : features).to(context_.placement.storageType).contiguous();
}

} // namespace mps
