#include "core/evaluation/linear_svm.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/base/vectorised.h"

#include <array>
#include <numeric>

namespace mps {
namespace {

/// Classes are solved side by side, so that one cache line holds a feature's weight in all of them.
constexpr int lanes = 16;
constexpr int passesAtMost = 60;
/// Of the greatest projected gradient, in units of the margin.
constexpr float tolerance = 0.1F;

struct alignas(64) Lanes : std::array<float, lanes> {};

/// The weights of one block of classes. The last row is the bias.
class Weights {
public:
    explicit Weights(const SparseMatrix& features)
        : starts_(features.outerIndexPtr()), columns_(features.innerIndexPtr()), values_(features.valuePtr()),
          weights_(features.cols() + 1) {}

    [[nodiscard]] MPS_VECTORISED Lanes times(int node) const {
        Lanes even = weights_.back();
        Lanes odd{};
        const int end = starts_[node + 1];
        int entry = starts_[node];
        for (; entry + 1 < end; entry += 2) {
            addScaled(even, weights_[columns_[entry]], values_[entry]);
            addScaled(odd, weights_[columns_[entry + 1]], values_[entry + 1]);
        }
        if (entry < end)
            addScaled(even, weights_[columns_[entry]], values_[entry]);
        addScaled(even, odd, 1);
        return even;
    }

    MPS_VECTORISED void add(int node, const Lanes& amounts) {
        const Lanes own = amounts;
        addScaled(weights_.back(), own, 1);
        for (int entry = starts_[node]; entry < starts_[node + 1]; ++entry)
            addScaled(weights_[columns_[entry]], own, values_[entry]);
    }

    void score(const std::vector<int>& nodes, int firstClass, DenseMatrix& scores) const {
        const auto count = std::min<Eigen::Index>(lanes, scores.cols() - firstClass);
        for (int row = 0; row < std::ssize(nodes); ++row)
            std::copy_n(times(nodes[row]).begin(), count, &scores(row, firstClass));
    }

private:
    static void addScaled(Lanes& sum, const Lanes& term, float scale) {
#pragma omp simd
        for (int lane = 0; lane < lanes; ++lane)
            sum[lane] += scale * term[lane];
    }

    const int* starts_;
    const int* columns_;
    const float* values_;
    std::vector<Lanes> weights_;
};

struct Problem {
    const SparseMatrix& features;
    const Labels& labels;
    const std::vector<int>& training;
    std::vector<float> curvature; ///< Of the dual in each row's α: ‖x‖², 1 for the bias and ½ for the squared loss.
};

class BlockSolver {
public:
    BlockSolver(const Problem& problem, int firstClass)
        : weights(problem.features), problem_(problem), firstClass_(firstClass),
          classCount_(std::min(lanes, static_cast<int>(problem.labels.classes.size()) - firstClass)),
          signedAlphas_(problem.training.size()) {}

    void solve(const Job& job) {
        Random random(0);
        std::vector<int> active;
        for (int pass = 0; pass < passesAtMost; ++pass) {
            const bool isFull = active.empty();
            if (isFull) {
                active.resize(problem_.training.size());
                std::iota(active.begin(), active.end(), 0);
            }
            random.shuffle(active);
            worst_ = 0;
            std::erase_if(active, [&](int row) {
                job.throwIfStopped();
                return !visit(row);
            });
            if (worst_ < tolerance && isFull)
                return;
            if (worst_ < tolerance)
                active.clear();
        }
    }

    [[nodiscard]] std::vector<Link> dual() const {
        std::vector<Link> entries;
        for (size_t row = 0; row < signedAlphas_.size(); ++row)
            for (int lane = 0; lane < classCount_; ++lane)
                if (signedAlphas_[row][lane] != 0)
                    entries.emplace_back(problem_.training[row], firstClass_ + lane, signedAlphas_[row][lane]);
        return entries;
    }

    Weights weights;

private:
    /// Minimises over one row's α in every class. A row whose α are all 0 is set aside until the next full pass.
    bool visit(int row) {
        const int node = problem_.training[row];
        Lanes targets{};
        targets.fill(-1);
        for (const int label : problem_.labels.ofNode[node])
            if (label >= firstClass_ && label < firstClass_ + classCount_)
                targets[label - firstClass_] = 1;
        const Lanes scores = weights.times(node);
        Lanes change{};
        float violation = 0;
        bool matters = false;
        for (int lane = 0; lane < classCount_; ++lane) {
            const float alpha = targets[lane] * signedAlphas_[row][lane];
            const float slope = targets[lane] * scores[lane] - 1 + alpha / 2;
            const float next = std::max(alpha - slope / problem_.curvature[row], 0.0F);
            change[lane] = targets[lane] * (next - alpha);
            violation = std::max(violation, std::abs(next - alpha) * problem_.curvature[row]);
            matters = matters || next > 0;
        }
        worst_ = std::max(worst_, violation);
        if (violation > tolerance / 10) {
            weights.add(node, change);
            for (int lane = 0; lane < classCount_; ++lane)
                signedAlphas_[row][lane] += change[lane];
        }
        return matters;
    }

    const Problem& problem_;
    int firstClass_;
    int classCount_;
    std::vector<Lanes> signedAlphas_;
    float worst_ = 0;
};

int blockCountFor(Eigen::Index classes) {
    return static_cast<int>((classes + lanes - 1) / lanes);
}

} // namespace

LinearSvm fitLinearSvm(const SparseMatrix& features, const Labels& labels, const std::vector<int>& training,
                       const std::vector<int>& scored, const Job& job) {
    Problem problem{features, labels, training, {}};
    for (const int node : training)
        problem.curvature.push_back(features.row(node).squaredNorm() + 1.5F);
    const Eigen::Index classes = std::ssize(labels.classes);
    LinearSvm svm{SparseMatrix(features.rows(), classes), DenseMatrix(scored.size(), classes)};
    std::vector<std::vector<Link>> duals(blockCountFor(classes));
    forEachInParallel(std::ssize(duals), job, Text::tr("Fitting a linear model"), [&](int64_t block) {
        const int firstClass = static_cast<int>(block) * lanes;
        BlockSolver solver(problem, firstClass);
        solver.solve(job);
        solver.weights.score(scored, firstClass, svm.scores);
        duals[block] = solver.dual();
    });
    std::vector<Link> entries;
    for (const std::vector<Link>& dual : duals)
        entries.insert(entries.end(), dual.begin(), dual.end());
    svm.dual.setFromTriplets(entries.begin(), entries.end());
    return svm;
}

DenseMatrix scoreLinearSvm(const SparseMatrix& features, const SparseMatrix& dual, const std::vector<int>& scored) {
    DenseMatrix scores(scored.size(), dual.cols());
    forEachInParallel(blockCountFor(dual.cols()), {}, {}, [&](int64_t block) {
        const int firstClass = static_cast<int>(block) * lanes;
        Weights weights(features);
        for (int node = 0; node < dual.rows(); ++node) {
            Lanes amounts{};
            for (SparseMatrix::InnerIterator entry(dual, node); entry; ++entry)
                if (entry.col() / lanes == block)
                    amounts[entry.col() - firstClass] = entry.value();
            if (amounts != Lanes{})
                weights.add(node, amounts);
        }
        weights.score(scored, firstClass, scores);
    });
    return scores;
}

} // namespace mps
