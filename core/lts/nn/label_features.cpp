#include "core/lts/nn/label_features.h"

#include "core/base/random.h"

namespace mps {
namespace {

constexpr int foldCount = 5;

/// A random code of length 1 for each class. Spread over many columns, a label survives feature dropout.
Tensor codesOf(int64_t classCount, int64_t width) {
    const Tensor noise = at::randn({std::max(classCount, width), width}, seededGenerator(0));
    return classCount > width ? unitRows(noise)
                              : std::get<0>(at::linalg_qr(noise)).narrow(0, 0, classCount).contiguous();
}

} // namespace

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
        const int group = task.copyGroups.empty() || task.copyGroups[node] < 0 ? -1 - node : task.copyGroups[node];
        folds[Random::stream(task.settings.seed, group).below(foldCount)].push_back(node);
    }
    for (const std::vector<int>& fold : folds)
        if (!fold.empty())
            folds_.emplace_back(fold, device);

    const Tensor codes = sendTo(device, codesOf(classCount, context.layout().codeWidth()));
    if (classCount < codes.size(1))
        spread_ = codes;
    const Tensor coded = SparseOperator(matrixOfLinks(nodeCount, classCount, marks), device) *
                         (spread_.defined() ? at::eye(classCount, codes.options()) : codes);
    const Tensor trains = at::zeros({nodeCount, 1}, codes.options())
                              .index_fill_(0, upload<int>(task.split.train, device).to(at::kLong), 1);
    sources_ = at::cat({coded, trains}, 1);
}

Tensor LabelFeatures::of(const MetaPath& path) const {
    const Propagator& propagator = context_.propagator;
    const MetaPath rest = afterFirstHop(path);
    const int64_t codeWidth = sources_.size(1) - 1;
    // The mean label that is reached, less the mean of all that could be.
    const auto departure = [&](const Tensor& reached, const Tensor& sources) {
        const Tensor totals = sources.sum(0);
        const Tensor mass = reached.narrow(1, codeWidth, 1);
        return at::addcmul(reached, mass, totals / totals[codeWidth].clamp_min(1), -1)
            .div_(mass.clamp_min(1e-20))
            .narrow(1, 0, codeWidth);
    };
    Tensor features = departure(propagator.along(path, sources_), sources_);
    const Tensor visible = sources_.clone();
    for (const Rows& fold : folds_) {
        const Tensor nodes = fold.onDevice.to(at::kLong);
        visible.index_fill_(0, nodes, 0);
        const Tensor reached = propagator.adjacency(path.front()).rows(fold.host) * propagator.along(rest, visible);
        features.index_copy_(0, nodes, departure(reached, visible));
        visible.index_copy_(0, nodes, sources_.index_select(0, nodes));
    }
    // One scale for all rows keeps the difference between a clear vote and a close one.
    const Tensor lengths = at::linalg_vector_norm(features, 2, {1}, true);
    const Tensor fitted = context_.fitted(lengths, context_.schema().target);
    const Tensor typical = (fitted.sum() / (fitted > 0).sum().clamp_min(1)).clamp_min_(1e-6);
    features.div_(at::maximum(typical, lengths / 2));
    return (spread_.defined() ? features.mm(spread_) : features).to(context_.placement.storageType).contiguous();
}

} // namespace mps
