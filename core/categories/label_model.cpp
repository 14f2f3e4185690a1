#include "core/categories/label_model.h"

#include "core/base/random.h"
#include "core/compute/dense_product.h"
#include "core/evaluation/decision.h"

#include <Eigen/Cholesky>

namespace mps {
namespace {

// Chosen on half the crises of two corpora.
constexpr float trustInPrior = 0.9F;
constexpr float weightOfText = 0.5F; ///< Of its meaning, and of its words.
constexpr float labelPenalty = 0.4F;
constexpr float scaleOfPrior = 0.4F;
constexpr float constantFeature = 0.2F;
constexpr double closeCall = 0.15;
constexpr size_t poolSize = 1200;
constexpr size_t picksAtMost = 300; ///< Further ones come in the order of the pool.

DenseMatrix denseFeaturesOf(const ScoredTexts& rows) {
    DenseMatrix features =
        DenseMatrix::Constant(rows.prior.rows(), rows.texts.dense.cols() + rows.prior.cols() + 1, constantFeature);
    features.leftCols(rows.texts.dense.cols()) = rows.texts.dense;
    features.middleCols(rows.texts.dense.cols(), rows.prior.cols()) = scaleOfPrior * rows.prior;
    return features;
}

/// Of the scores of some rows, once the labelled ones are known. Their words are taken as noise.
DenseMatrix covarianceOf(const ScoredTexts& rows, const ScoredTexts& labelled, float noise) {
    const DenseMatrix features = denseFeaturesOf(rows);
    DenseMatrix precision = DenseMatrix::Identity(features.cols(), features.cols()) / weightOfText;
    if (labelled.prior.rows() > 0)
        precision += gramOf(denseFeaturesOf(labelled)) / noise;
    const DenseMatrix inverse = precision.llt().solve(DenseMatrix::Identity(features.cols(), features.cols()));
    return times(times(features, inverse), DenseMatrix(features.transpose()));
}

/// The sample is in random order but for labelled rows at its start, so its last rows will do.
std::vector<int> anchorsFor(const DenseMatrix& prior, const std::vector<int>& categories) {
    constexpr size_t anchorsAtMost = 400;
    const std::vector<ClassSet> predicted = decide(prior, std::nullopt);
    const double perRow =
        static_cast<double>(std::min(categories.size(), anchorsAtMost)) / static_cast<double>(predicted.size());
    std::vector<double> wanted(prior.cols());
    for (const ClassSet& own : predicted)
        wanted[own.front()] += perRow;
    for (const int category : categories)
        wanted[category] -= 3;
    std::vector<int> anchors;
    for (int row = static_cast<int>(predicted.size()) - 1; row >= 0; --row)
        if (--wanted[predicted[row].front()] >= 0)
            anchors.push_back(row);
    return anchors;
}

} // namespace

LabelModel::LabelModel(const ScoredTexts& sample, const ScoredTexts& labelled, const std::vector<int>& categories,
                       const Job& job) {
    if (categories.empty())
        return;
    DenseMatrix errors = -trustInPrior * labelled.prior.array() - 1.0F / static_cast<float>(labelled.prior.cols());
    for (int row = 0; row < errors.rows(); ++row)
        ++errors(row, categories[row]);
    const ScoredTexts anchors = sample.select(anchorsFor(sample.prior, categories));
    errors.conservativeResizeLike(DenseMatrix::Zero(errors.rows() + anchors.prior.rows(), errors.cols()));
    const MixedRows rows{denseFeaturesOf(labelled), labelled.texts.sparse};
    correction_ = Ridge::fit(rows.followedBy({denseFeaturesOf(anchors), anchors.texts.sparse}), errors,
                             {labelPenalty, 20, weightOfText, weightOfText}, job);
}

DenseMatrix LabelModel::operator()(const ScoredTexts& rows) const {
    DenseMatrix scores = trustInPrior * rows.prior;
    if (correction_.ofDense.size() > 0 && scores.size() > 0)
        scores += times(denseFeaturesOf(rows), correction_.ofDense) + times(rows.texts.sparse, correction_.ofSparse);
    return scores;
}

Eigen::VectorXf leadsOf(const DenseMatrix& scores) {
    Eigen::VectorXf leads = Eigen::VectorXf::Zero(scores.rows());
    for (Eigen::Index row = 0; row < scores.rows() && scores.cols() > 1; ++row) {
        std::array<float, 2> best{};
        std::ranges::partial_sort_copy(scores.row(row), best, std::greater<>());
        leads[row] = best[0] - best[1];
    }
    return leads;
}

std::vector<int> mostInstructive(const ScoredTexts& rows, const DenseMatrix& scores, std::vector<int> open,
                                 const ScoredTexts& labelled, size_t count, const Job& job) {
    const Eigen::VectorXf leads = leadsOf(scores);
    // Sorting by these draws without replacement, each row in proportion to exp(−lead / closeCall).
    std::vector<double> keys(leads.size());
    for (const int row : open)
        keys[row] = leads[row] / closeCall + std::log(-std::log1p(-Random::stream(0, row).uniform()));
    std::ranges::sort(open, {}, [&](int row) { return keys[row]; });
    const size_t pooled = std::min({poolSize, open.size(), std::max(open.size() / 6, 3 * std::min(count, poolSize))});
    const std::vector<int> pool(open.begin(), open.begin() + static_cast<int64_t>(pooled));
    if (pool.empty())
        return {};

    constexpr float noise = labelPenalty + weightOfText;
    DenseMatrix covariance = covarianceOf(rows.select(pool), labelled, noise);
    Eigen::ArrayXf worth = (-0.5F / static_cast<float>(closeCall) * leads(pool).array()).exp();
    // A rare category has few close calls, and most to gain from each.
    const std::vector<ClassSet> classes =
        scores.cols() > 0 ? decide(scores, std::nullopt) : std::vector(scores.rows(), ClassSet{0});
    std::vector<float> sizes(scores.cols() + 1, 0.02F * static_cast<float>(scores.rows()));
    for (const ClassSet& own : classes)
        ++sizes[own.front()];
    for (Eigen::Index place = 0; place < worth.size(); ++place)
        worth[place] /= std::sqrt(sizes[classes[pool[place]].front()]);
    std::vector<int> picks;
    while (picks.size() < std::min({count, picksAtMost, pool.size()})) {
        job.throwIfStopped();
        const Eigen::ArrayXf variance = covariance.diagonal();
        const Eigen::ArrayXf gain =
            (covariance.rowwise().squaredNorm().array() - variance.square()).max(0) / (variance + noise);
        int best = 0;
        (worth * (gain + 1e-9F)).maxCoeff(&best);
        picks.push_back(pool[best]);
        worth[best] = -1;
        const Eigen::RowVectorXf shared = covariance.row(best) / std::sqrt(variance[best] + noise);
        covariance.noalias() -= shared.transpose() * shared;
    }
    std::erase_if(open, [&](int row) { return std::ranges::count(picks, row) > 0; });
    picks.insert(picks.end(), open.begin(), open.end());
    picks.resize(std::min(count, picks.size()));
    return picks;
}

} // namespace mps
