#include "core/inspection/layout_map.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/compute/principal_axes.h"

#include <algorithm>
#include <numeric>

namespace mps {
namespace {

constexpr Eigen::Index landmarksAtMost = 4000;
constexpr Eigen::Index widthAtMost = 32;
constexpr int neighbourCount = 12;
constexpr int neighboursOfOthers = 4;
constexpr int passes = 150;
constexpr int repulsions = 4;
constexpr Eigen::Index rowsPerTask = 256;

using Nearest = Eigen::Matrix<int, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Nearest nearestOf(const DenseMatrix& rows, const DenseMatrix& landmarks, Eigen::Index count, const Job& job) {
    count = std::min(count, landmarks.rows());
    Nearest nearest(rows.rows(), count);
    const Eigen::RowVectorXf halfSquares = landmarks.rowwise().squaredNorm().transpose() / 2;
    forEachInParallel(
        (rows.rows() + rowsPerTask - 1) / rowsPerTask, job, Text::tr("Drawing the map"), [&](int64_t task) {
            const Eigen::Index first = task * rowsPerTask;
            const DenseMatrix closeness =
                (rows.middleRows(first, std::min(rowsPerTask, rows.rows() - first)) * landmarks.transpose()).rowwise() -
                halfSquares;
            std::vector<int> order(landmarks.rows());
            for (Eigen::Index row = 0; row < closeness.rows(); ++row) {
                std::iota(order.begin(), order.end(), 0);
                std::ranges::partial_sort(order, order.begin() + count, std::greater<>(),
                                          [&](int landmark) { return closeness(row, landmark); });
                std::copy_n(order.begin(), count, &nearest(first + row, 0));
            }
        });
    return nearest;
}

DenseMatrix placeLandmarks(const DenseMatrix& landmarks, Random& random, const Job& job) {
    const Nearest nearest = nearestOf(landmarks, landmarks, neighbourCount + 1, job);
    DenseMatrix places = DenseMatrix::Zero(landmarks.rows(), 2);
    places.leftCols(std::min<Eigen::Index>(2, landmarks.cols())) =
        landmarks.leftCols(std::min<Eigen::Index>(2, landmarks.cols()));
    places *= 10 / std::max(places.cwiseAbs().maxCoeff(), 1e-6F);
    for (float& value : std::span(places.data(), places.size()))
        value += static_cast<float>(0.05 * random.normal());
    for (int pass = 0; pass < passes; ++pass) {
        job.throwIfStopped();
        const float rate = 1 - static_cast<float>(pass) / passes;
        for (Eigen::Index row = 0; row < places.rows(); ++row) {
            Eigen::Map<Eigen::Array2f> own(&places(row, 0));
            for (Eigen::Index rank = 0; rank < nearest.cols(); rank += 1 + random.below(2)) {
                Eigen::Map<Eigen::Array2f> neighbour(&places(nearest(row, rank), 0));
                const Eigen::Array2f pull = rate * (neighbour - own) / (2 + (neighbour - own).square().sum());
                own += pull;
                neighbour -= pull;
                for (int turn = 0; turn < repulsions; ++turn) {
                    const Eigen::Array2f away =
                        own - Eigen::Map<Eigen::Array2f>(&places(random.below(places.rows()), 0));
                    const float square = away.square().sum();
                    own += rate * (2 * away / ((0.01F + square) * (1 + square))).min(2).max(-2);
                }
            }
        }
    }
    return places;
}

} // namespace

DenseMatrix layOutMap(DenseMatrix rows, const Job& job) {
    makeRowsUnitLength(rows);
    rows.rowwise() -= rows.colwise().mean().eval();
    Random random(0);
    std::vector<int> chosen(rows.rows());
    std::iota(chosen.begin(), chosen.end(), 0);
    random.shuffle(chosen);
    chosen.resize(std::min(rows.rows(), landmarksAtMost));
    rows = (rows * PrincipalAxes::of(rows(chosen, Eigen::placeholders::all)).leading(widthAtMost)).eval();
    const DenseMatrix landmarks = rows(chosen, Eigen::placeholders::all);
    const DenseMatrix anchors = placeLandmarks(landmarks, random, job);

    const Nearest nearest = nearestOf(rows, landmarks, neighboursOfOthers, job);
    DenseMatrix places(rows.rows(), 2);
    for (Eigen::Index row = 0; row < rows.rows(); ++row) {
        Eigen::RowVector2f sum(0.04 * random.normal(), 0.04 * random.normal());
        const Eigen::RowVector2f first = anchors.row(nearest(row, 0));
        // A landmark in another clump would drag the row into the gap between them.
        for (Eigen::Index rank = 1; rank < nearest.cols(); ++rank)
            if (const Eigen::RowVector2f way = anchors.row(nearest(row, rank)) - first; way.norm() < 1.5F)
                sum += way * static_cast<float>(0.4 * random.uniform());
        places.row(row) = first + sum;
    }
    places.rowwise() -= places.colwise().minCoeff().eval();
    places.array().rowwise() /= places.colwise().maxCoeff().array().max(1e-6F).eval();
    return (0.03F + 0.94F * places.array()).matrix();
}

} // namespace mps
