#include "core/evaluation/linear_svm.h"

#include "core/base/parallel.h"
#include "core/base/ragged.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/base/vectorised.h"

#include <array>
#include <numeric>
#include <ranges>

namespace mps {
namespace {

/// Classes are solved side by side, so that one cache line holds a feature's weight in all of them.
constexpr int lanes = 16;
constexpr int passesAtMost = 60;
constexpr size_t rowsSolvedInFull = 100'000;
/// Of the greatest projected gradient, in units of the margin.
constexpr float tolerance = 0.1F;

struct alignas(64) Lanes : std::array<float, lanes> {};

/// The weights of one block of classes. The last row is the bias.
class Weights {
public:
    explicit Weights(int columns) : weights_(columns + 1) {}

    [[nodiscard]] MPS_VECTORISED Lanes times(RowSource::Row row) const {
        Lanes even = weights_.back();
        Lanes odd{};
        size_t entry = 0;
        for (; entry + 1 < row.columns.size(); entry += 2) {
            addScaled(even, weights_[row.columns[entry]], row.values[entry]);
            addScaled(odd, weights_[row.columns[entry + 1]], row.values[entry + 1]);
        }
        if (entry < row.columns.size())
            addScaled(even, weights_[row.columns[entry]], row.values[entry]);
        addScaled(even, odd, 1);
        return even;
    }

    MPS_VECTORISED void add(RowSource::Row row, const Lanes& amounts) {
        const Lanes own = amounts;
        addScaled(weights_.back(), own, 1);
        for (size_t entry = 0; entry < row.columns.size(); ++entry)
            addScaled(weights_[row.columns[entry]], own, row.values[entry]);
    }

    /// Features by lanes, without the weights up to this size. The bias stays.
    [[nodiscard]] SparseMatrix above(float least) const {
        SparseMatrix kept(std::ssize(weights_), lanes);
        for (int feature = 0; feature < kept.rows(); ++feature) {
            kept.startVec(feature);
            for (int lane = 0; lane < lanes; ++lane)
                if (std::abs(weights_[feature][lane]) > (feature + 1 < kept.rows() ? least : 0))
                    kept.insertBack(feature, lane) = weights_[feature][lane];
        }
        kept.finalize();
        return kept;
    }

    void score(RowSource::Row row, int firstClass, DenseMatrix& scores, size_t place) const {
        std::copy_n(times(row).begin(), std::min<Eigen::Index>(lanes, scores.cols() - firstClass),
                    &scores(static_cast<Eigen::Index>(place), firstClass));
    }

private:
    static void addScaled(Lanes& sum, const Lanes& term, float scale) {
#pragma omp simd
        for (int lane = 0; lane < lanes; ++lane)
            sum[lane] += scale * term[lane];
    }

    std::vector<Lanes> weights_;
};

/// Rows that have been made, on all cores, for the blocks of classes to share.
class ReadyRows {
public:
    void make(const RowSource& source, std::span<const int> nodes) {
        parts_.resize(nodes.size() / rowsInPart + 1);
        forEachStretch(nodes.size(), rowsInPart, {}, {}, [&](size_t first, size_t end) {
            const RowSource::Reader read = source.makeReader();
            auto& [columns, values] = parts_[first / rowsInPart];
            columns.clear();
            values.clear();
            for (const int node : nodes.subspan(first, end - first)) {
                const RowSource::Row row = read(node);
                columns.addList(row.columns);
                values.addList(row.values);
            }
        });
    }

    RowSource::Row operator[](size_t place) const {
        const auto& [columns, values] = parts_[place / rowsInPart];
        return {columns[place % rowsInPart], values[place % rowsInPart]};
    }

private:
    static constexpr size_t rowsInPart = 128;
    std::vector<std::pair<Ragged<int>, Ragged<float>>> parts_;
};

/// Calls `use(block, place, row)` for each block and each of the nodes, whose rows are made a stretch at a time.
template <typename Use>
void sweep(const RowSource& source, std::span<const int> nodes, int blockCount, const Job& job, const Use& use) {
    constexpr size_t rowsAtOnce = 4096;
    ReadyRows rows;
    for (size_t first = 0; first < nodes.size(); first += rowsAtOnce) {
        job.tick(Text::tr("Fitting a linear model"), first, nodes.size());
        const size_t count = std::min(rowsAtOnce, nodes.size() - first);
        rows.make(source, nodes.subspan(first, count));
        forEachInParallel(blockCount, {{}, job.stop}, {}, [&](size_t block) {
            for (size_t place = 0; place < count; ++place)
                use(block, first + place, rows[place]);
        });
    }
}

struct Problem {
    int columns;
    float slack; ///< 1 / (2·cost), which the squared loss adds to the dual's diagonal.
    const Labels& labels;
    const std::vector<int>& training;
    Ragged<int> classes; ///< Of the training rows.
};

class BlockSolver {
public:
    BlockSolver(const Problem& problem, int firstClass)
        : weights(problem.columns), problem_(problem), firstClass_(firstClass),
          classCount_(std::min(lanes, static_cast<int>(problem.labels.classes.size()) - firstClass)),
          signedAlphas_(problem.training.size()) {}

    /// `rows` are the training rows.
    void solve(const ReadyRows& rows, const Job& job) {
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
                return !visit(row, rows[row]);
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
    /// Minimises over one row's α in every class. A row whose α are all 0 is set aside until the next full pass.
    MPS_VECTORISED bool visit(int row, RowSource::Row features) {
        Lanes targets{};
        targets.fill(-1);
        for (const int label : problem_.classes[row])
            if (label >= firstClass_ && label < firstClass_ + classCount_)
                targets[label - firstClass_] = 1;
        const Lanes scores = weights.times(features);
        // Of the dual in this row's α: ‖x‖², 1 for the bias and the slack.
        const float slack = problem_.slack;
        float curvature = 1 + slack;
#pragma omp simd reduction(+ : curvature)
        for (size_t entry = 0; entry < features.values.size(); ++entry) // NOLINT(modernize-loop-convert)
            curvature += features.values[entry] * features.values[entry];
        Lanes& alphas = signedAlphas_[row];
        Lanes change{};
        float violation = 0;
        float greatest = 0;
#pragma omp simd reduction(max : violation, greatest)
        for (int lane = 0; lane < lanes; ++lane) {
            const float alpha = targets[lane] * alphas[lane];
            const float free = alpha - (targets[lane] * scores[lane] - 1 + alpha * slack) / curvature;
            const float next = lane < classCount_ && free > 0 ? free : 0;
            change[lane] = targets[lane] * (next - alpha);
            violation = std::max(violation, std::abs(next - alpha) * curvature);
            greatest = std::max(greatest, next);
        }
        worst_ = std::max(worst_, violation);
        if (violation > tolerance / 10) {
            weights.add(features, change);
            for (int lane = 0; lane < lanes; ++lane)
                alphas[lane] += change[lane];
        }
        return greatest > 0;
    }

private:
    const Problem& problem_;
    int firstClass_;
    int classCount_;
    std::vector<Lanes> signedAlphas_;
    float worst_ = 0;
};

int blockCountFor(Eigen::Index classes) {
    return static_cast<int>((classes + lanes - 1) / lanes);
}

Problem problemOf(const RowSource& features, const Labels& labels, const std::vector<int>& training, float cost) {
    Problem problem{features.columnCount, 0.5F / cost, labels, training};
    for (const int node : training)
        problem.classes.addList(labels.ofNode[node]);
    return problem;
}

/// Each block of classes goes its own way to the tolerance.
void solveInFull(const RowSource& features, const Labels& labels, const std::vector<int>& training,
                 const std::vector<int>& scored, DenseMatrix& scores, std::vector<std::vector<Link>>& duals, float cost,
                 const Job& job) {
    const Problem problem = problemOf(features, labels, training, cost);
    ReadyRows rows;
    rows.make(features, training);
    std::optional<ReadyRows> scoredRows;
    if (scored.size() <= rowsSolvedInFull)
        scoredRows.emplace().make(features, scored);
    forEachInParallel(std::ssize(duals), job, Text::tr("Fitting a linear model"), [&](int64_t block) {
        const int firstClass = static_cast<int>(block) * lanes;
        BlockSolver solver(problem, firstClass);
        solver.solve(rows, job);
        const RowSource::Reader read = features.makeReader();
        for (size_t place = 0; place < scored.size(); ++place)
            solver.weights.score(scoredRows ? (*scoredRows)[place] : read(scored[place]), firstClass, scores, place);
        duals[block] = solver.dual();
    });
}

/// The rows are too many to hold, so all blocks go over them together, in one order.
void solveInFewPasses(const RowSource& features, const Labels& labels, const std::vector<int>& training,
                      const std::vector<int>& scored, DenseMatrix& scores, std::vector<std::vector<Link>>& duals,
                      float cost, const Job& job) {
    std::vector<int> order = training;
    Random random(0);
    random.shuffle(order);
    const Problem problem = problemOf(features, labels, order, cost);
    std::vector<BlockSolver> solvers;
    while (solvers.size() < duals.size())
        solvers.emplace_back(problem, static_cast<int>(solvers.size()) * lanes);
    const auto blocks = static_cast<int>(duals.size());
    std::vector<int> places(order.size());
    std::iota(places.begin(), places.end(), 0);
    constexpr int passes = 6; // Further ones gain under 0.2 points of validation F1.
    for (int pass = 0; pass < passes; ++pass) {
        std::vector<int> nodes(places.size());
        std::ranges::transform(places, nodes.begin(), [&](int place) { return order[place]; });
        sweep(features, nodes, blocks, job,
              [&](size_t block, size_t place, RowSource::Row row) { solvers[block].visit(places[place], row); });
        random.shuffle(places);
    }
    sweep(features, scored, blocks, job, [&](size_t block, size_t place, RowSource::Row row) {
        solvers[block].weights.score(row, static_cast<int>(block) * lanes, scores, place);
    });
    std::ranges::transform(solvers, duals.begin(), &BlockSolver::dual);
}

} // namespace

LinearSvm fitLinearSvm(const RowSource& features, const Labels& labels, const std::vector<int>& training,
                       const std::vector<int>& scored, const Job& job, float cost) {
    const Eigen::Index classes = std::ssize(labels.classes);
    LinearSvm svm{SparseMatrix(features.rowCount, classes), DenseMatrix(scored.size(), classes)};
    std::vector<std::vector<Link>> duals(blockCountFor(classes));
    if (training.size() > rowsSolvedInFull)
        solveInFewPasses(features, labels, training, scored, svm.scores, duals, cost, job);
    else
        solveInFull(features, labels, training, scored, svm.scores, duals, cost, job);
    std::vector<Link> entries;
    for (const std::vector<Link>& dual : duals)
        entries.insert(entries.end(), dual.begin(), dual.end());
    svm.dual.setFromTriplets(entries.begin(), entries.end());
    return svm;
}

SparseMatrix weightsOfDual(const RowSource& features, const SparseMatrix& dual, float least, const Job& job) {
    // Few blocks at a time, as each has a weight for every feature.
    constexpr int blocksAtOnce = 4;
    std::vector<SparseMatrix> parts(blockCountFor(dual.cols()));
    for (int first = 0; first < std::ssize(parts); first += blocksAtOnce) {
        const int count = std::min(blocksAtOnce, static_cast<int>(parts.size()) - first);
        std::vector<int> own;
        for (int node = 0; node < dual.rows(); ++node)
            for (SparseMatrix::InnerIterator entry(dual, node); entry; ++entry)
                if (entry.col() / lanes / blocksAtOnce == first / blocksAtOnce && (own.empty() || own.back() != node))
                    own.push_back(node);
        std::vector<Weights> blocks(count, Weights(features.columnCount));
        sweep(features, own, count, job, [&](int block, size_t place, RowSource::Row row) {
            Lanes amounts{};
            for (SparseMatrix::InnerIterator entry(dual, own[place]); entry; ++entry)
                if (entry.col() / lanes == first + block)
                    amounts[entry.col() % lanes] = entry.value();
            if (amounts != Lanes{})
                blocks[block].add(row, amounts);
        });
        forEachInParallel(count, {}, {}, [&](int64_t block) { parts[first + block] = blocks[block].above(least); });
    }
    SparseMatrix weights(features.columnCount + 1, dual.cols());
    weights.reserve(std::transform_reduce(parts.begin(), parts.end(), Eigen::Index{0}, std::plus<>(),
                                          [](const SparseMatrix& part) { return part.nonZeros(); }));
    for (int feature = 0; feature <= features.columnCount; ++feature) {
        weights.startVec(feature);
        for (int block = 0; block < std::ssize(parts); ++block)
            for (SparseMatrix::InnerIterator entry(parts[block], feature); entry; ++entry)
                weights.insertBack(feature, Eigen::Index{block} * lanes + entry.col()) = entry.value();
    }
    weights.finalize();
    return weights;
}

DenseMatrix linearScores(const RowSource& features, const SparseMatrix& weights) {
    DenseMatrix scores = DenseMatrix(weights.bottomRows(1)).replicate(features.rowCount, 1);
    forEachStretch(features.rowCount, 256, {}, {}, [&](size_t first, size_t end) {
        const RowSource::Reader read = features.makeReader();
        for (auto node = static_cast<int>(first); std::cmp_less(node, end); ++node) {
            const RowSource::Row row = read(node);
            float* own = scores.row(node).data();
            for (size_t entry = 0; entry < row.columns.size(); ++entry)
                for (SparseMatrix::InnerIterator weight(weights, row.columns[entry]); weight; ++weight)
                    own[weight.index()] += row.values[entry] * weight.value();
        }
    });
    return scores;
}

} // namespace mps
