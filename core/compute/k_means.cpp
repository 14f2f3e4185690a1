#include "core/compute/k_means.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/compute/dense_product.h"

#include <numeric>

namespace mps {
namespace {

struct Centres {
    DenseMatrix vectors;
    double fit = -HUGE_VAL; ///< The rows' summed cosines with their centres.
};

std::vector<int> nearestCentres(const DenseMatrix& rows, const DenseMatrix& centres, double* fit = nullptr) {
    const DenseMatrix cosines = times(rows, DenseMatrix(centres.transpose()));
    std::vector<int> nearest(rows.rows());
    double sum = 0;
    for (int row = 0; row < rows.rows(); ++row)
        sum += cosines.row(row).maxCoeff(&nearest[row]);
    if (fit)
        *fit = sum;
    return nearest;
}

/// Rows by clusters, with a 1 where a row belongs.
SparseMatrix membersOf(const std::vector<int>& clusters, int count) {
    SparseRows members;
    for (const int cluster : clusters) {
        members.add(cluster, 1);
        members.endRow();
    }
    return members.finish(count);
}

Centres fitOnce(const DenseMatrix& rows, int count, Random& random, const Job& job) {
    constexpr int roundsAtMost = 60;
    Centres centres{DenseMatrix(count, rows.cols())};
    Eigen::ArrayXf distances = Eigen::ArrayXf::Constant(rows.rows(), 2);
    for (int centre = 0; centre < count; ++centre) {
        int row = 0;
        for (double draw = random.uniform() * distances.sum(); row + 1 < rows.rows() && (draw -= distances[row]) > 0;)
            ++row;
        centres.vectors.row(centre) = rows.row(row);
        distances = distances.min((1 - (rows * rows.row(row).transpose()).array()).max(0));
    }
    for (int round = 0; round < roundsAtMost; ++round) {
        job.throwIfStopped();
        const double before = centres.fit;
        const std::vector<int> nearest = nearestCentres(rows, centres.vectors, &centres.fit);
        if (centres.fit - before < 1e-5 * static_cast<double>(rows.rows()))
            break;
        centres.vectors = times(SparseMatrix(membersOf(nearest, count).transpose()), rows);
        makeRowsUnitLength(centres.vectors);
    }
    return centres;
}

Centres fitBest(const DenseMatrix& rows, int count, int starts, Random& random, const Job& job) {
    Centres best;
    for (int start = 0; start < starts; ++start)
        if (Centres own = fitOnce(rows, count, random, job); own.fit > best.fit)
            best = std::move(own);
    return best;
}

/// With the distance 1 − cosine, a row's mean distance to a cluster follows from the cluster's sum.
double silhouetteOf(const DenseMatrix& rows, const std::vector<int>& clusters, int count) {
    const SparseMatrix members = membersOf(clusters, count).transpose();
    const Eigen::ArrayXf sizes = members * Eigen::VectorXf::Ones(rows.rows());
    const DenseMatrix cosines = times(rows, DenseMatrix(times(members, rows).transpose()));
    double sum = 0;
    for (int row = 0; row < rows.rows(); ++row) {
        const int own = clusters[row];
        Eigen::ArrayXf distances = (sizes > 0).select(1 - cosines.row(row).transpose().array() / sizes, 2);
        const float inside = distances[own] * sizes[own] / std::max(sizes[own] - 1, 1.0F);
        distances[own] = 2;
        sum += sizes[own] > 1 ? (distances.minCoeff() - inside) / std::max({distances.minCoeff(), inside, 1e-9F}) : 0;
    }
    return sum / static_cast<double>(rows.rows());
}

int bestCount(const DenseMatrix& rows, Random& random, const Job& job) {
    constexpr int most = 20;
    std::pair best{-HUGE_VAL, 1};
    for (int count = 2; count <= std::min<Eigen::Index>(most, rows.rows() - 1); ++count) {
        job.report(Text::tr("Choosing the number of clusters"), static_cast<double>(count) / most);
        const std::vector<int> clusters = nearestCentres(rows, fitBest(rows, count, 3, random, job).vectors);
        if (const double silhouette = silhouetteOf(rows, clusters, count); silhouette > best.first + 1e-6)
            best = {silhouette, count};
    }
    return best.second;
}

} // namespace

std::vector<int> kMeans(DenseMatrix rows, int count, uint64_t seed, const Job& job) {
    constexpr size_t fittedAtMost = 50'000;
    constexpr Eigen::Index countedAtMost = 5000;
    makeRowsUnitLength(rows);
    std::vector<int> sample(rows.rows());
    std::iota(sample.begin(), sample.end(), 0);
    std::erase_if(sample, [&](int row) { return rows.row(row).isZero(); });
    std::vector clusters(rows.rows(), -1);
    if (sample.empty())
        return clusters;
    Random random(seed);
    random.shuffle(sample);
    const DenseMatrix fitted =
        rows(std::span(sample).first(std::min(sample.size(), fittedAtMost)), Eigen::placeholders::all);
    count = count > 0 ? std::min(count, static_cast<int>(fitted.rows()))
                      : bestCount(fitted.topRows(std::min(fitted.rows(), countedAtMost)), random, job);
    job.report(Text::tr("Clustering"));
    const std::vector<int> nearest =
        nearestCentres(rows, fitBest(fitted, count, count > 100 ? 2 : 10, random, job).vectors);

    std::vector<std::pair<int, int>> sizes(count);
    for (const int row : sample)
        sizes[nearest[row]] = {sizes[nearest[row]].first + 1, nearest[row]};
    std::ranges::sort(sizes, std::greater<>());
    std::vector<int> numbers(count);
    for (int place = 0; place < count && sizes[place].first > 0; ++place)
        numbers[sizes[place].second] = place;
    for (const int row : sample)
        clusters[row] = numbers[nearest[row]];
    return clusters;
}

} // namespace mps
