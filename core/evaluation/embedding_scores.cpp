#include "core/evaluation/embedding_scores.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/evaluation/decision.h"
#include "core/evaluation/linear_svm.h"
#include "core/evaluation/metrics.h"

#include <algorithm>
#include <numeric>

namespace mps {
namespace {

constexpr size_t nodesAtMost = 10'000;
constexpr size_t queriesAtMost = 2000;
constexpr size_t retrieved = 10;

/// Some labelled nodes, in random order.
struct Sample {
    DenseMatrix rows;
    Labels labels;

    Sample(const DenseMatrix& embedding, const Labels& all) : labels{all.classes} {
        std::vector<int> nodes;
        for (int node = 0; node < std::ssize(all.ofNode); ++node)
            if (!all.ofNode[node].empty())
                nodes.push_back(node);
        Random(0).shuffle(nodes);
        nodes.resize(std::min(nodes.size(), nodesAtMost));
        rows = embedding(nodes, Eigen::placeholders::all);
        for (const int node : nodes)
            labels.ofNode.push_back(all.ofNode[node]);
    }
};

size_t sharedClasses(const ClassSet& one, const ClassSet& other) {
    return std::ranges::count_if(one, [&](int label) { return std::ranges::binary_search(other, label); });
}

std::vector<std::pair<int, float>> greatestOthers(const Eigen::VectorXf& similarity, int own, size_t count) {
    std::vector<std::pair<int, float>> others;
    for (int row = 0; row < similarity.size(); ++row)
        if (row != own)
            others.emplace_back(row, similarity[row]);
    count = std::min(count, others.size());
    std::ranges::partial_sort(others, others.begin() + static_cast<int64_t>(count), {},
                              [](const auto& entry) { return std::pair(-entry.second, entry.first); });
    others.resize(count);
    return others;
}

} // namespace

bool canScoreEmbedding(const Labels& labels) {
    return labels.labelledCount() >= 20 &&
           std::ranges::count_if(labels.classSizes(), [](int size) { return size > 0; }) > 1;
}

ClassifierScores scoreClassifier(const DenseMatrix& embedding, const Labels& labels, double trainingShare, int splits,
                                 const Job& job) {
    const Sample sample(embedding, labels);
    const SparseMatrix features = sample.rows.sparseView();
    const std::optional<float> threshold = labels.isMultiLabel() ? std::optional(0.0F) : std::nullopt;
    std::vector<ClassifierScores> ofSplit(splits);
    forEachInParallel(splits, job, Text::tr("Scoring the embedding"), [&](int64_t split) {
        std::vector<int> order(features.rows());
        std::iota(order.begin(), order.end(), 0);
        Random(split + 1).shuffle(order);
        const auto middle = order.begin() + std::lround(trainingShare * static_cast<double>(order.size()));
        const std::vector<int> test(middle, order.end());
        const std::vector<ClassSet> predicted = decide(
            fitLinearSvm(RowSource::of(features), sample.labels, {order.begin(), middle}, test, {{}, job.stop}).scores,
            threshold);
        const MeasuredScores scores = measureF1(sample.labels, test, predicted, {});
        ofSplit[split] = {scores.primary,         scores.secondary,         0,
                          scores.primaryInterval, scores.secondaryInterval, scores.rows};
        for (size_t row = 0; row < test.size(); ++row) {
            const ClassSet& truth = sample.labels.ofNode[test[row]];
            const size_t shared = sharedClasses(truth, predicted[row]);
            ofSplit[split].jaccard +=
                static_cast<double>(shared) /
                static_cast<double>((truth.size() + predicted[row].size() - shared) * test.size());
        }
    });
    ClassifierScores mean;
    for (const ClassifierScores& scores : ofSplit)
        mean = {mean.microF1 + scores.microF1 / splits,
                mean.macroF1 + scores.macroF1 / splits,
                mean.jaccard + scores.jaccard / splits,
                {mean.micro.low + scores.micro.low / splits, mean.micro.high + scores.micro.high / splits},
                {mean.macro.low + scores.macro.low / splits, mean.macro.high + scores.macro.high / splits},
                scores.rows};
    return mean;
}

RetrievalScores scoreRetrieval(const DenseMatrix& embedding, const Labels& labels, const Job& job) {
    Sample sample(embedding, labels);
    makeRowsUnitLength(sample.rows);
    const std::vector<ClassSet>& classes = sample.labels.ofNode;
    RetrievalScores sum;
    double queries = 0;
    for (int node = 0; std::cmp_less(node, std::min(classes.size(), queriesAtMost)); ++node) {
        job.throwIfStopped();
        const auto isLinked = [&](const ClassSet& other) { return sharedClasses(classes[node], other) > 0; };
        const auto linked = static_cast<double>(std::ranges::count_if(classes, isLinked) - 1);
        if (linked == 0)
            continue;
        const auto nearest = greatestOthers(sample.rows * sample.rows.row(node).transpose(), node, retrieved);
        const auto hits = static_cast<double>(
            std::ranges::count_if(nearest, [&](const auto& entry) { return isLinked(classes[entry.first]); }));
        sum = {sum.precision + hits / static_cast<double>(nearest.size()), sum.recall + hits / linked};
        ++queries;
    }
    return {sum.precision / std::max(queries, 1.0), sum.recall / std::max(queries, 1.0)};
}

std::vector<std::pair<int, float>> nearestRows(const DenseMatrix& embedding, int row, size_t count) {
    const Eigen::ArrayXf lengths = embedding.rowwise().norm().array().max(1e-12F);
    return greatestOthers((embedding * embedding.row(row).transpose()).array() / lengths / lengths[row], row, count);
}

} // namespace mps
