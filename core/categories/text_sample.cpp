#include "core/categories/text_sample.h"

#include "core/compute/dense_product.h"
#include "core/compute/principal_axes.h"

#include <numeric>

namespace mps {
namespace {

constexpr int neighbourCount = 16;
constexpr Eigen::Index widthForNeighbours = 96;
constexpr float nearCopy = 0.97F;

SparseMatrix neighboursAmong(const DenseMatrix& rows, const DenseMatrix& all) {
    SparseMatrix nearest = nearestRows(rows, all, neighbourCount);
    nearest.prune([](int, int, float likeness) { return likeness < nearCopy; });
    // In a small corpus, even the nearest may have little in common.
    nearest.coeffs() = nearest.coeffs().square();
    return rowNormalised(nearest);
}

} // namespace

TextSample::TextSample(MixedRows rows) : texts(std::move(rows)) {
    DenseMatrix narrow =
        times(texts.dense, PrincipalAxes::of(texts.dense).leading(std::min(widthForNeighbours, texts.dense.cols())));
    makeRowsUnitLength(narrow);
    neighbours = neighboursAmong(narrow, narrow);
}

DenseMatrix TextSample::smoothed(const DenseMatrix& scores, float share) const {
    return (1 - share) * scores + share * times(neighbours, scores);
}

DenseMatrix relevanceTo(const MixedRows& query, const TextSample& sample, const MixedRows& further) {
    // Chosen on half the crises of two corpora.
    constexpr float weightOfWords = 0.6F;
    constexpr float shareOfNeighbours = 0.5F;
    constexpr float weightOfFeedback = 0.4F;
    constexpr Eigen::Index bestAtMost = 30;

    const Ridge likeness{query.dense.transpose(), weightOfWords * DenseMatrix(query.sparse).transpose()};
    const DenseMatrix own = likeness(sample.texts);
    const Eigen::Index count = own.rows();
    DenseMatrix scores(count + further.size(), 1);
    scores.topRows(count) = sample.smoothed(own, shareOfNeighbours);
    if (further.size() > 0)
        scores.bottomRows(further.size()) =
            (1 - shareOfNeighbours) * likeness(further) +
            shareOfNeighbours * times(neighboursAmong(further.dense, sample.texts.dense), own);

    // The best answers tell how this corpus speaks of the matter.
    std::vector<int> best(count);
    std::iota(best.begin(), best.end(), 0);
    const Eigen::Index kept = std::min(bestAtMost, count / 100 + 1);
    std::ranges::partial_sort(best, best.begin() + kept, std::greater<>(), [&](int row) { return scores(row); });
    best.resize(kept);
    const DenseMatrix feedback =
        weightOfFeedback * sample.texts.dense(best, Eigen::placeholders::all).colwise().mean().transpose();
    scores.topRows(count) += times(sample.texts.dense, feedback);
    if (further.size() > 0)
        scores.bottomRows(further.size()) += further.dense * feedback;
    return scores;
}

} // namespace mps
