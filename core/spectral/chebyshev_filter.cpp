#include "core/spectral/chebyshev_filter.h"

#include "core/base/random.h"

#include <Eigen/Eigenvalues>

#include <cmath>

namespace mps {
namespace {

constexpr int quadratureSteps = 60;
constexpr int degreeAtMost = 11;
/// Single precision must still resolve the smallest wanted value beside the greatest.
constexpr double liftAtMost = 1000;

/// Lanczos quadrature: a few points and weights that stand for all the eigenvalues. Empty where there are few distinct
/// ones.
std::pair<Eigen::VectorXd, Eigen::VectorXd> densityOf(const SymmetricOperator& apply, const Eigen::VectorXd& known) {
    Random random(0);
    Eigen::VectorXd next = Eigen::VectorXd::NullaryExpr(known.size(), [&] { return random.uniform() - 0.5; });
    Eigen::VectorXd current = Eigen::VectorXd::Zero(known.size());
    Eigen::VectorXd diagonal(quadratureSteps);
    Eigen::VectorXd beside(quadratureSteps);
    for (int step = 0; step < quadratureSteps; ++step) {
        next -= known.dot(next) * known;
        beside[step] = next.norm();
        if (beside[step] < 1e-8)
            return {};
        const Eigen::VectorXd last = std::exchange(current, next / beside[step]);
        next = apply(current) - beside[step] * last;
        diagonal[step] = next.dot(current);
        next -= diagonal[step] * current;
    }
    Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver;
    solver.computeFromTridiagonal(diagonal, beside.tail(quadratureSteps - 1));
    return {solver.eigenvalues(), static_cast<double>(known.size()) * solver.eigenvectors().row(0).cwiseAbs2()};
}

} // namespace

ChebyshevFilter ChebyshevFilter::lifting(const SymmetricOperator& apply, const Eigen::VectorXd& known, int count) {
    const auto [points, weights] = densityOf(apply, known);
    // At least as many eigenvalues lie above a point as the weights of the greater points add up to.
    Eigen::Index cut = points.size() - 1;
    for (double above = 0; cut > 0 && above < 1.5 * count + 20; --cut)
        above += weights[cut];
    if (cut <= 0)
        return {};
    ChebyshevFilter filter{1, (points[cut] + points[0]) / 2, (points[cut] - points[0]) / 2};
    const double growth = std::acosh((points.maxCoeff() - filter.centre) / filter.radius);
    while (filter.degree < degreeAtMost && std::cosh((filter.degree + 2) * growth) <= liftAtMost)
        filter.degree += 2;
    return filter.degree > 1 ? filter : ChebyshevFilter();
}

Eigen::VectorXd ChebyshevFilter::times(const SymmetricOperator& apply, const Eigen::VectorXd& values) const {
    Eigen::VectorXd last = values;
    Eigen::VectorXd current = (apply(values) - centre * values) / radius;
    for (int power = 1; power < degree; ++power) {
        last = (apply(current) - centre * current) * (2 / radius) - last;
        last.swap(current);
    }
    return current;
}

} // namespace mps
