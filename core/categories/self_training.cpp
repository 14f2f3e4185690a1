#include "core/categories/self_training.h"

#include "core/base/text.h"
#include "core/compute/dense_product.h"
#include "core/evaluation/label_guessing.h"

#include <Eigen/Cholesky>

namespace mps {
namespace {

// All were chosen on half the crises of three corpora.
constexpr int teachingRounds = 3;
constexpr float shareOfNeighbours = 0.3F;
constexpr double shareThatTeaches = 0.7;
constexpr float shareOfExamples = 0.4F;
constexpr float teachingTemperature = 0.15F;
constexpr float finalTemperature = 0.9F;

/// Each row about its mean, and all to a deviation of 1.
DenseMatrix standardisedScores(DenseMatrix scores) {
    scores.colwise() -= scores.rowwise().mean().eval();
    return scores / (std::sqrt(scores.array().square().mean()) + 1e-12F);
}

DenseMatrix softmaxOf(const DenseMatrix& scores, float temperature) {
    DenseMatrix odds = ((scores.colwise() - scores.rowwise().maxCoeff()) / temperature).array().max(-40).exp();
    odds.array().colwise() /= odds.rowwise().sum().array().eval();
    return odds;
}

bool haveNoExamples(const std::vector<int>& categories, int categoryCount) {
    return std::ssize(categories) <= 2L * categoryCount;
}

/// Kernel ridge regression, in which a category counts alike however many examples it has.
DenseMatrix likenessToExamples(const MixedRows& texts, const MixedRows& examples, const std::vector<int>& categories,
                               int categoryCount) {
    // A bare name can be trusted only for the texts that are very like it.
    const bool areBare = haveNoExamples(categories, categoryCount);
    const float sharpness = areBare ? 10 : 3;
    constexpr float penalty = 3;
    const auto count = static_cast<float>(categories.size()) / static_cast<float>(categoryCount);
    // The few words of a bare name would mislead.
    const float weightOfWords = 8 * std::min(1.0F, count / 15);
    const auto byMeaning = [&](const MixedRows& rows) -> DenseMatrix {
        return ((sharpness * times(rows.dense, DenseMatrix(examples.dense.transpose()))).array().exp() - 1) / sharpness;
    };

    DenseMatrix marks = DenseMatrix::Zero(examples.size(), categoryCount);
    for (int example = 0; example < marks.rows(); ++example)
        marks(example, categories[example]) = 1;
    const SparseMatrix transposed = examples.sparse.transpose();
    DenseMatrix gram = byMeaning(examples) + weightOfWords * DenseMatrix(examples.sparse * transposed);
    gram.diagonal() += penalty / count * (marks * marks.colwise().sum().transpose());
    const DenseMatrix dual = gram.cast<double>().llt().solve(marks.cast<double>()).cast<float>();
    DenseMatrix scores = times(byMeaning(texts), dual) + weightOfWords * times(texts.sparse, times(transposed, dual));
    // Most of what all texts share is their subject, which says nothing of their kinds.
    scores.rowwise() -= (areBare ? 1.0F : 0.8F) * scores.colwise().mean().eval();
    return standardisedScores(scores);
}

} // namespace

DenseMatrix scoresByExamples(const TextSample& sample, const MixedRows& examples, const std::vector<int>& categories,
                             int categoryCount, const Job& job) {
    if (categoryCount < 2)
        return DenseMatrix::Zero(sample.texts.size(), categoryCount);
    const DenseMatrix first = likenessToExamples(sample.texts, examples, categories, categoryCount);
    const float penalty = (haveNoExamples(categories, categoryCount) ? 1.2F : 3.0F) *
                          std::sqrt(static_cast<float>(sample.texts.size()) / 3000);
    DenseMatrix scores = first;
    for (int round = 0; round < teachingRounds; ++round) {
        job.report(Text::tr("Sorting the messages"), static_cast<double>(round) / teachingRounds);
        scores = standardisedScores(sample.smoothed(scores, shareOfNeighbours));
        const std::vector<int> surest = surestRows(scores, shareThatTeaches);
        if (surest.empty())
            break;
        const DenseMatrix targets = softmaxOf(scores(surest, Eigen::placeholders::all), teachingTemperature);
        const Eigen::RowVectorXf shares = targets.colwise().mean();
        const Ridge model = Ridge::fit(sample.texts.select(surest), targets.rowwise() - shares,
                                       {.penalty = penalty, .steps = 8, .denseWeight = 0.15F}, job);
        scores = standardisedScores(shareOfExamples * first +
                                    (1 - shareOfExamples) *
                                        standardisedScores(model(sample.texts).rowwise() + 0.75F * shares));
    }
    return softmaxOf(scores, finalTemperature).array() - 1.0F / static_cast<float>(categoryCount);
}

} // namespace mps
