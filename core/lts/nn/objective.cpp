#include "core/lts/nn/objective.h"

#include "core/evaluation/decision.h"

namespace mps {

Objective::Objective(const Labels& labels, at::Device device) : isMultiLabel_(labels.isMultiLabel()) {
    const size_t nodeCount = labels.ofNode.size();
    const size_t classCount = labels.classes.size();
    if (isMultiLabel_) {
        std::vector<float> marks(nodeCount * classCount);
        for (size_t node = 0; node < nodeCount; ++node)
            for (const int label : labels.ofNode[node])
                marks[node * classCount + label] = 1;
        targets_ = upload<float>(marks, device).view({std::ssize(labels.ofNode), -1});
    } else {
        std::vector<int64_t> classes;
        classes.reserve(nodeCount);
        for (const ClassSet& set : labels.ofNode)
            classes.push_back(set.empty() ? -1 : set.front());
        targets_ = upload<int64_t>(classes, device).unsqueeze(1);
    }
}

Objective::Loss Objective::lossAndGradient(const Tensor& logits, const Tensor& nodes, double smoothing) const {
    const Tensor targets = targets_.index_select(0, nodes);
    const auto rows = static_cast<double>(logits.size(0));
    const auto classes = static_cast<double>(logits.size(1));
    if (isMultiLabel_) {
        const Tensor smoothed = targets * (1 - smoothing) + smoothing / 2;
        return {at::binary_cross_entropy_with_logits(logits, smoothed),
                logits.sigmoid().sub_(smoothed).div_(rows * classes)};
    }
    const Tensor logProbability = logits.log_softmax(1);
    const Tensor atLogProbability = at::full_like(logits, -smoothing / classes / rows)
                                        .scatter_(1, targets, -(1 - smoothing + smoothing / classes) / rows);
    return {(atLogProbability * logProbability).sum(),
            at::_log_softmax_backward_data(atLogProbability, logProbability, 1, at::kFloat)};
}

Tensor Objective::loss(const Tensor& logits, const Tensor& nodes) const {
    const Tensor targets = targets_.index_select(0, nodes);
    return isMultiLabel_ ? at::binary_cross_entropy_with_logits(logits, targets)
                         : -logits.log_softmax(1).gather(1, targets).mean();
}

Tensor Objective::decide(const Tensor& logits) const {
    const Tensor likeliest = logits.argmax(-1, true);
    return isMultiLabel_ ? (logits > 0).to(at::kFloat).scatter_(-1, likeliest, 1) : likeliest;
}

Objective::Agreement Objective::agreementOf(const Tensor& decisions, const Tensor& nodes) const {
    const Tensor targets = targets_.index_select(0, nodes);
    if (isMultiLabel_)
        return {(decisions * targets).sum(-1), (decisions + targets).sum(-1)};
    const Tensor hits = (decisions == targets).squeeze(-1).to(at::kFloat);
    return {hits, at::full_like(hits, 2)};
}

Tensor Objective::Agreement::microF1() const {
    return 2 * hits.sum(-1, false, at::kDouble) / mentions.sum(-1, false, at::kDouble);
}

RowScores Objective::Agreement::rowScores(int64_t model) const {
    const auto allHits = hits.accessor<float, 2>();
    const auto allMentions = mentions.accessor<float, 2>();
    RowScores scores(hits.size(1));
    for (int64_t row = 0; row < std::ssize(scores); ++row)
        scores[row] = static_cast<uint8_t>(200 * allHits[model][row] / allMentions[model][row]);
    return scores;
}

std::vector<ClassSet> Objective::classesOf(const Tensor& decisions) const {
    if (isMultiLabel_)
        return mps::decide(downloadMatrix(decisions), 0.5F);
    std::vector<ClassSet> classes;
    classes.reserve(decisions.size(0));
    for (const int label : download<int>(decisions))
        classes.push_back({label});
    return classes;
}

} // namespace mps
