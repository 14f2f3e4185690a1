#include "core/spectral/lanczos.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/spectral/chebyshev_filter.h"

#include <Eigen/Eigenvalues>
#include <arpack/arpack.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <numeric>

namespace mps {
namespace {

constexpr int denseAtMost = 300;
/// ARPACK's tolerance is relative, so the spectrum is moved away from 0. Deflated pairs go to 0, below all others.
constexpr double shift = 2;
/// An eigenvalue's error is about the square of its residual, so large problems stop earlier.
constexpr int exactAtMost = 5000;
/// Up to this size the basis fits in the cache, and a filter gains nothing.
constexpr int filteredAbove = 12'000;
constexpr int filteredRestartsAtMost = 40;

Eigenpairs solveDensely(const SymmetricOperator& apply, Eigen::Index size, int count) {
    Eigen::MatrixXd matrix(size, size);
    for (Eigen::Index column = 0; column < size; ++column)
        matrix.col(column) = apply(Eigen::VectorXd::Unit(size, column));
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(matrix);
    return {solver.eigenvalues().tail(count).reverse(), solver.eigenvectors().rightCols(count).rowwise().reverse(),
            solver.info() == Eigen::Success};
}

template <typename Real, auto Iterate, auto Finish>
Eigenpairs runArpack(const SymmetricOperator& apply, int size, int count, Real tolerance, int restarts,
                     Random& random) {
    using Vector = Eigen::VectorX<Real>;
    const int basisSize = std::min(size, std::max(2 * count, 32));
    Vector residual = Vector::NullaryExpr(size, [&] { return static_cast<Real>(random.uniform() - 0.5); });
    Eigen::MatrixX<Real> basis(size, basisSize);
    Vector work(3 * static_cast<Eigen::Index>(size));
    const int scratchSize = basisSize * (basisSize + 8);
    Vector scratch(scratchSize);
    std::array<int, 11> parameters{1, 0, restarts, 1, 0, 0, 1};
    std::array<int, 14> places{};
    int request = 0;
    int status = 1;
    while (true) {
        Iterate(&request, "I", size, "LA", count, tolerance, residual.data(), basisSize, basis.data(), size,
                parameters.data(), places.data(), work.data(), scratch.data(), scratchSize, &status);
        if (request != 1 && request != -1)
            break;
        work.segment(places[1] - 1, size) =
            apply(work.segment(places[0] - 1, size).template cast<double>()).template cast<Real>();
    }
    const int converged = status < 0 ? 0 : std::min(parameters[4], count);
    Vector values(basisSize);
    const std::vector<int> selection(basisSize);
    if (converged > 0)
        Finish(1, "A", selection.data(), values.data(), basis.data(), size, 0, "I", size, "LA", count, tolerance,
               residual.data(), basisSize, basis.data(), size, parameters.data(), places.data(), work.data(),
               scratch.data(), scratchSize, &status);
    const int found = status < 0 ? 0 : converged;
    return {values.head(found).reverse().template cast<double>(),
            basis.leftCols(found).rowwise().reverse().template cast<double>(), found == count};
}

/// Most of a large problem's time goes into reading the basis, so that is kept in single precision.
Eigenpairs solveByArpack(const SymmetricOperator& apply, int size, int count, double tolerance, int restarts,
                         Random& random) {
    static std::mutex arpackIsNotReentrant;
    const std::scoped_lock lock(arpackIsNotReentrant);
    if (size <= exactAtMost)
        return runArpack<double, dsaupd_c, dseupd_c>(apply, size, count, tolerance, restarts, random);
    Eigenpairs rough =
        runArpack<float, ssaupd_c, sseupd_c>(apply, size, count, static_cast<float>(tolerance), restarts, random);
    rough.vectors.colwise().normalize();
    return rough;
}

/// Rayleigh quotients undo a filter, and give the values their double precision back.
Eigenpairs withValuesOf(const SymmetricOperator& apply, Eigenpairs pairs) {
    for (Eigen::Index pair = 0; pair < pairs.values.size(); ++pair)
        pairs.values[pair] = pairs.vectors.col(pair).dot(apply(pairs.vectors.col(pair)));
    std::vector<int> order(pairs.values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater<>(), [&](int pair) { return pairs.values[pair]; });
    return {pairs.values(order), pairs.vectors(Eigen::placeholders::all, order), pairs.hasConverged};
}

Eigenpairs greatestOf(const Eigenpairs& one, const Eigenpairs& other, Eigen::Index count) {
    count = std::min(count, one.values.size() + other.values.size());
    Eigenpairs both{Eigen::VectorXd(count), Eigen::MatrixXd(one.vectors.rows(), count),
                    one.hasConverged && other.hasConverged};
    for (Eigen::Index a = 0, b = 0; a + b < count;) {
        const Eigen::Index place = a + b;
        const bool takesOne = b == other.values.size() || (a < one.values.size() && one.values[a] >= other.values[b]);
        const Eigen::Index from = takesOne ? a++ : b++;
        both.values[place] = (takesOne ? one : other).values[from];
        both.vectors.col(place) = (takesOne ? one : other).vectors.col(from);
    }
    return both;
}

/// The values are those of the filtered operator.
Eigenpairs search(const SymmetricOperator& apply, const ChebyshevFilter& filter, const Eigen::VectorXd& known,
                  int count, int restarts, const Job& job) {
    const auto size = static_cast<int>(known.size());
    Eigenpairs found{{}, Eigen::MatrixXd(size, 0)};
    const SymmetricOperator deflated = [&](const Eigen::VectorXd& values) -> Eigen::VectorXd {
        job.throwIfStopped();
        const Eigen::VectorXd rest = values - known.dot(values) * known;
        Eigen::VectorXd result = filter.times(apply, rest) + shift * rest;
        result -= known.dot(result) * known;
        result.noalias() -= found.vectors * found.values.cwiseProduct(found.vectors.transpose() * values);
        return result;
    };
    if (size <= std::max(denseAtMost, 3 * count)) {
        found = solveDensely(deflated, size, std::min(count, size - 1));
    } else {
        // A filter stretches the wanted values by at least the square of its degree.
        const double tolerance = (size <= exactAtMost ? 1e-10 : 1e-6) * filter.degree * filter.degree;
        Random random(0);
        found = solveByArpack(deflated, size, count, tolerance, restarts, random);
        for (int sought = 4; found.hasConverged; sought *= 2) {
            const Eigenpairs probe = solveByArpack(deflated, size, 1, 100 * tolerance, restarts, random);
            found.hasConverged = probe.hasConverged;
            if (!probe.hasConverged || probe.values[0] < found.values[count - 1] + 10 * tolerance)
                break;
            sought = std::min(sought, count);
            found = greatestOf(found, solveByArpack(deflated, size, sought, tolerance, restarts, random), count);
        }
    }
    found.values.array() -= shift;
    return found;
}

} // namespace

Eigenpairs greatestEigenpairs(const SymmetricOperator& apply, const Eigen::VectorXd& known, int count, int restarts,
                              const Job& job) {
    if (known.size() <= exactAtMost)
        return search(apply, {}, known, count, restarts, job);
    // Each step reads the whole basis, so a large problem is better off with fewer and dearer steps.
    if (const ChebyshevFilter filter =
            known.size() > filteredAbove ? ChebyshevFilter::lifting(apply, known, count) : ChebyshevFilter();
        filter.degree > 1) {
        Eigenpairs found = search(apply, filter, known, count, std::min(restarts, filteredRestartsAtMost), job);
        if (found.hasConverged && found.values[count - 1] > 1)
            return withValuesOf(apply, std::move(found));
    }
    return withValuesOf(apply, search(apply, {}, known, count, restarts, job));
}

} // namespace mps
