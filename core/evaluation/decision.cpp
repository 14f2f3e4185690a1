#include "core/evaluation/decision.h"

#include <Eigen/Cholesky>

#include <cmath>
#include <limits>

namespace mps {
namespace {

constexpr int newtonSteps = 12;
/// Of the belief, before any evidence, about the linear model's share.
constexpr double expectedShare = 0.5;
constexpr double shareDeviation = 0.2;

/// How far the best class of a row stands above the others, on average.
float spreadOf(const DenseMatrix& scores) {
    return std::max((scores.rowwise().maxCoeff() - scores.rowwise().mean()).mean(), 1e-6F);
}

/// Of the summed loss, in the two coefficients of logits = a·first + b·second.
struct Derivatives {
    double loss = 0;
    Eigen::Vector2d gradient = Eigen::Vector2d::Zero();
    Eigen::Matrix2d hessian = Eigen::Matrix2d::Zero();
};

/// Labels are smoothed by `doubt`, which keeps the coefficients finite where every row is right.
Derivatives derivativesAt(const Eigen::Vector2d& at, const DenseMatrix& first, const DenseMatrix& second,
                          const Labels& labels, const std::vector<int>& nodes, float doubt) {
    const bool isMultiLabel = labels.isMultiLabel();
    const auto classes = static_cast<float>(first.cols());
    Derivatives sum;
    Eigen::ArrayXf logits;
    Eigen::ArrayXf probability;
    Eigen::ArrayXf target(first.cols());
    for (int row = 0; row < std::ssize(nodes); ++row) {
        const auto x = first.row(row).transpose().array();
        const auto y = second.row(row).transpose().array();
        logits = static_cast<float>(at[0]) * x + static_cast<float>(at[1]) * y;
        target = doubt / (isMultiLabel ? 2 : classes);
        for (const int label : labels.ofNode[nodes[row]])
            target[label] += 1 - doubt;
        if (isMultiLabel) {
            probability = logits.logistic();
            sum.loss += (logits.max(0) + (-logits.abs()).exp().log1p() - target * logits).sum();
        } else {
            logits -= logits.maxCoeff();
            probability = logits.max(-40).exp();
            sum.loss += std::log(probability.sum()) - (target * logits).sum();
            probability /= probability.sum();
        }
        sum.gradient += Eigen::Vector2d(((probability - target) * x).sum(), ((probability - target) * y).sum());
        const float meanX = isMultiLabel ? 0 : (probability * x).sum();
        const float meanY = isMultiLabel ? 0 : (probability * y).sum();
        if (isMultiLabel)
            probability *= 1 - probability;
        const double cross = (probability * (x - meanX) * (y - meanY)).sum();
        sum.hessian += Eigen::Matrix2d{{(probability * (x - meanX).square()).sum(), cross},
                                       {cross, (probability * (y - meanY).square()).sum()}};
    }
    return sum;
}

/// Newton's method, with a step that halves whenever the loss would rise.
template <typename Measure>
Eigen::Vector2d minimise(Eigen::Vector2d at, const Measure& measure) {
    Derivatives here = measure(at);
    double length = 1;
    for (int step = 0; step < newtonSteps; ++step) {
        const Eigen::Vector2d move =
            length * (here.hessian + 1e-6 * Eigen::Matrix2d::Identity()).ldlt().solve(here.gradient);
        if (move.norm() < 0.01)
            break;
        const Derivatives there = measure(at - move);
        if (there.loss < here.loss) {
            at -= move;
            here = there;
            length = std::min(1.0, 2 * length);
        } else {
            length /= 4;
        }
    }
    return at;
}

} // namespace

std::vector<ClassSet> decide(const DenseMatrix& scores, std::optional<float> threshold) {
    std::vector<ClassSet> decisions(scores.rows());
    for (int row = 0; row < scores.rows(); ++row) {
        for (int label = 0; threshold && label < scores.cols(); ++label)
            if (scores(row, label) > *threshold)
                decisions[row].push_back(label);
        if (decisions[row].empty())
            scores.row(row).maxCoeff(&decisions[row].emplace_back());
    }
    return decisions;
}

DenseMatrix Blend::operator()(const DenseMatrix& paths, const DenseMatrix& linear) const {
    DenseMatrix logits = pathScale * paths.array() + offset;
    if (linear.size() > 0)
        logits += linearScale * linear;
    return logits;
}

Blend Blend::fit(const DenseMatrix& paths, const DenseMatrix& linear, const Labels& labels,
                 const std::vector<int>& nodes) {
    const float doubt = 1 / static_cast<float>(nodes.size() + 2);
    const float pathSpread = spreadOf(paths);
    const DenseMatrix first = paths / pathSpread;
    Blend blend{.pathScale = 1 / pathSpread};
    DenseMatrix mixed = first;
    if (linear.size() > 0) {
        const float linearSpread = spreadOf(linear);
        const DenseMatrix second = linear / linearSpread;
        const auto measure = [&](const Eigen::Vector2d& at) {
            return derivativesAt(at, first, second, labels, nodes, doubt);
        };
        const Eigen::Vector2d best = minimise({2, 2}, measure);
        const double total = std::max(best.sum(), 1e-3);
        const Eigen::Vector2d alongShare(-total, total);
        const double evidence = alongShare.dot(measure(best).hessian * alongShare);
        const double belief = 1 / (shareDeviation * shareDeviation);
        blend.linearShare =
            std::clamp((evidence * best[1] / total + belief * expectedShare) / (evidence + belief), 0.0, 1.0);
        const auto share = static_cast<float>(blend.linearShare);
        blend.pathScale *= 1 - share;
        blend.linearScale = share / linearSpread;
        mixed = (1 - share) * first + share * second;
    }
    const DenseMatrix constant = DenseMatrix::Constant(paths.rows(), paths.cols(), labels.isMultiLabel() ? 1 : 0);
    const Eigen::Vector2d calibration = minimise({labels.isMultiLabel() ? 1 : 4, 0}, [&](const Eigen::Vector2d& at) {
        return derivativesAt(at, mixed, constant, labels, nodes, doubt);
    });
    // A model that is no better than chance must not be turned upside down.
    const auto scale = static_cast<float>(std::max(calibration[0], 0.1));
    blend.pathScale *= scale;
    blend.linearScale *= scale;
    blend.offset = static_cast<float>(calibration[1]);
    return blend;
}

double logLoss(const DenseMatrix& logits, const Labels& labels, const std::vector<int>& nodes) {
    const auto terms = static_cast<double>(labels.isMultiLabel() ? logits.size() : logits.rows());
    return derivativesAt({1, 0}, logits, logits, labels, nodes, 0).loss / terms;
}

DenseMatrix probabilitiesOf(const DenseMatrix& logits, bool isMultiLabel) {
    if (isMultiLabel)
        return logits.array().logistic();
    const DenseMatrix odds = (logits.colwise() - logits.rowwise().maxCoeff()).array().exp();
    return odds.array().colwise() / odds.rowwise().sum().array();
}

float thresholdForF1(double microF1) {
    const double probability = std::clamp(microF1 / 2, 0.05, 0.5);
    return static_cast<float>(std::log(probability / (1 - probability)));
}

} // namespace mps
