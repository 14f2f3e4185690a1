#include "core/evaluation/confidence.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>

namespace mps {
namespace {

constexpr double unknownShare = 0.05;
/// Keeps the fit rising where the validation rows have no errors to learn from.
constexpr double leastSlope = 0.5;

} // namespace

Confidence Confidence::fit(const std::vector<double>& supports, const std::vector<bool>& isRight,
                           const std::vector<double>& weights) {
    const Eigen::Map<const Eigen::ArrayXd> raw(supports.data(), std::ssize(supports));
    const double deviation = std::max(std::sqrt((raw - raw.mean()).square().mean()), 1e-6);
    const Eigen::ArrayXd x = (raw - raw.mean()) / deviation;
    const auto right = static_cast<double>(std::ranges::count(isRight, true));
    Eigen::ArrayXd targets(x.size());
    for (Eigen::Index row = 0; row < x.size(); ++row)
        targets[row] = isRight[row] ? (right + 1) / (right + 2) : 1 / (static_cast<double>(x.size()) - right + 2);

    Eigen::ArrayXd counts = Eigen::ArrayXd::Ones(x.size());
    if (weights.size() == supports.size())
        std::ranges::copy(weights, counts.begin());
    Eigen::Vector2d at(1, 0);
    for (int step = 0; step < 100; ++step) {
        const Eigen::ArrayXd chance = (at[0] * x + at[1]).logistic();
        const Eigen::ArrayXd weight = counts * chance * (1 - chance);
        const Eigen::ArrayXd errors = counts * (chance - targets);
        const Eigen::Vector2d gradient((errors * x).sum(), errors.sum());
        const Eigen::Matrix2d hessian{{(weight * x * x).sum() + 0.1, (weight * x).sum()},
                                      {(weight * x).sum(), weight.sum() + 0.1}};
        Eigen::Vector2d move = hessian.ldlt().solve(gradient);
        if (at[0] - move[0] < leastSlope)
            move = {at[0] - leastSlope, gradient[1] / hessian(1, 1)};
        at -= move / std::max(move.norm(), 1.0);
    }
    std::vector<double> sorted = supports;
    std::ranges::sort(sorted);
    return {at[0] / deviation, at[1] - at[0] * raw.mean() / deviation,
            sorted[static_cast<size_t>(unknownShare * static_cast<double>(sorted.size()))]};
}

double Confidence::of(double support) const {
    return 1 / (1 + std::exp(-slope * support - offset));
}

std::vector<double> supportsOf(const DenseMatrix& scaledPaths, const DenseMatrix& scaledLinear, bool isMultiLabel) {
    std::vector<double> supports;
    for (Eigen::Index row = 0; row < scaledPaths.rows(); ++row) {
        // Under a softmax, only the differences between a row's logits were trained.
        Eigen::RowVectorXf scores = scaledPaths.row(row).array() - (isMultiLabel ? 0 : scaledPaths.row(row).mean());
        if (scaledLinear.size() > 0)
            scores += scaledLinear.row(row);
        supports.push_back(scores.maxCoeff());
    }
    return supports;
}

} // namespace mps
