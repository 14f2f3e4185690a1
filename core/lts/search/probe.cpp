#include "core/lts/search/probe.h"

#include "core/base/random.h"
#include "core/compute/row_copy.h"
#include "core/evaluation/decision.h"
#include "core/lts/nn/label_features.h"
#include "core/lts/nn/type_features.h"
#include "core/lts/search/path_ridge.h"

#include <ranges>

namespace mps {
namespace {

constexpr size_t probedRowsAtMost = 4096;
constexpr int probeWidth = 64;
constexpr int probeFolds = 5;
/// For features of length 1.
constexpr double ridgePenalty = 4;

using LinksOfRows = std::function<Tensor(const Tensor&)>;

/// The labelled rows in a fixed random order, each with its fold. Copies of a text share one, and the folds follow one
/// another, so that a sample of many rows lies in the first.
std::vector<std::pair<int, int>> rowsWithFolds(const TrainingTask& task) {
    std::set<std::pair<double, int>> order;
    for (const std::vector<int>* part : {&task.split.train, &task.split.validation})
        for (const int row : *part)
            order.emplace(Random::stream(0, copyGroupOf(task.copyGroups, row)).uniform(), row);
    std::vector<std::pair<int, int>> rows;
    rows.reserve(order.size());
    for (const auto& [draw, row] : order)
        rows.emplace_back(row, static_cast<int>(draw * probeFolds));
    return rows;
}

/// Of length 1, less what is the same for all rows that reach anything.
Tensor standardised(const Tensor& reached) {
    const Tensor isReached = (at::linalg_vector_norm(reached, 2, {1}, true) > 0).to(at::kFloat);
    const Tensor mean = reached.sum(0, true) / isReached.sum().clamp_min(1);
    return unitLongRows(at::addcmul(reached, isReached, mean, -1).div_(1e-4 * mean.norm() + 1e-12));
}

TrainingTask narrowTask(const TrainingTask& task) {
    TrainingTask narrow{.graph = task.graph, .labels = task.labels, .settings = task.settings};
    narrow.settings.pathInputs = PathInputs::Standardised;
    narrow.settings.featureWidth = narrow.settings.tableWidth = probeWidth;
    return narrow;
}

} // namespace

struct Probe::Parts {
    Parts(const TrainingTask& whole, const std::stop_token& stop)
        : task(narrowTask(whole)), parameters(0, at::kCPU), propagator(task.graph, at::kCPU, stop),
          context{task, Placement(task.device), parameters, propagator} {
        const std::vector<std::pair<int, int>> all = rowsWithFolds(whole);
        const auto classCount = static_cast<int>(task.labels.classes.size());
        std::vector<int64_t> folds;
        for (const auto& [row, fold] : all | std::views::take(probedRowsAtMost)) {
            rows.push_back(row);
            folds.push_back(fold);
        }
        foldOfRow = upload<int64_t>(folds, at::kCPU);
        codes = classCount <= probeWidth ? at::eye(classCount) : labelCodes(classCount, probeWidth);
        const Tensor toSource = at::block_diag({codes, at::ones({1, 1})});
        const auto sourcesWithout = [&](int64_t hidden) {
            std::vector<Link> marks;
            for (const auto& [row, fold] : all) {
                if (fold == hidden)
                    continue;
                for (const int label : task.labels.ofNode[row])
                    marks.emplace_back(row, label, 1);
                marks.emplace_back(row, classCount, 1);
            }
            const auto count = static_cast<int>(task.labels.ofNode.size());
            return SparseOperator(matrixOfLinks(count, classCount + 1, marks), at::kCPU) * toSource;
        };
        std::vector<Tensor> ofFolds;
        for (int64_t fold = 0; fold <= folds.back(); ++fold)
            ofFolds.push_back(sourcesWithout(fold));
        labelSources = at::cat(ofFolds, 1);
        const Tensor totals = labelSources.sum(0).view({std::ssize(ofFolds), -1}).index_select(0, foldOfRow);
        usualVotes = totals.narrow(1, 0, codes.size(1)) / totals.narrow(1, codes.size(1), 1).clamp_min(1);

        const Tensor own = atOwnRows(sourcesWithout(-1)).narrow(1, 0, codes.size(1));
        meanTarget = own.mean(0);
        targets = downloadMatrix(own - meanTarget);
    }

    [[nodiscard]] Tensor atOwnRows(const Tensor& values) const {
        return values.index_select(0, upload<int>(rows, at::kCPU));
    }

    /// The features, and a last column of noise, which tells where a path leads.
    const Tensor& sourcesOf(int type) {
        Tensor& sources = ofType[type];
        if (!sources.defined()) {
            const Tensor features = standardisedFeatures(context, type);
            sources = at::cat({features, tracer(features.size(0))}, 1);
        }
        return sources;
    }

    /// Each row keeps the votes of the other folds, so that its own label never comes back to it.
    [[nodiscard]] Tensor votesOf(const Tensor& reached) const {
        const int64_t width = codes.size(1);
        const Tensor own = reached.view({std::ssize(rows), -1, width + 1})
                               .gather(1, foldOfRow.view({-1, 1, 1}).expand({-1, 1, width + 1}))
                               .squeeze(1);
        const Tensor mass = own.narrow(1, width, 1);
        const Tensor votes = at::addcmul(own.narrow(1, 0, width), mass, usualVotes, -1).div_(mass.clamp_min(1e-20));
        return votes.div_(voteScales(votes, votes.size(0)).second);
    }

    /// `ofLabels` is empty where no labels travel.
    Reading read(int type, const LinksOfRows& links, const LinksOfRows& ofLabels) {
        const Tensor reached = links(sourcesOf(type));
        const int64_t width = reached.size(1) - 1;
        Tensor features = standardised(reached.narrow(1, 0, width));
        if (ofLabels && task.settings.propagatesLabels)
            features = at::cat({features, votesOf(ofLabels(labelSources))}, 1);
        return {downloadMatrix(leaveOneOut(features, viewOf(targets), ridgePenalty)),
                signatureOf(reached.select(1, width))};
    }

    TrainingTask task;
    Parameters parameters;
    Propagator propagator;
    NetworkContext context;
    std::vector<int> rows;
    Tensor foldOfRow;
    Tensor codes;
    Tensor labelSources; ///< For each fold, the codes of the other folds' labels, and a 1 where there is one.
    Tensor usualVotes;
    Tensor meanTarget;
    DenseMatrix targets;
    std::map<int, Tensor> ofType;
    std::map<int, SparseOperator> firstHops;
};

Probe::Probe(const TrainingTask& task, const std::stop_token& stop) : parts_(std::make_unique<Parts>(task, stop)) {}

Probe::~Probe() = default;

const std::vector<int>& Probe::rows() const {
    return parts_->rows;
}

const DenseMatrix& Probe::targets() const {
    return parts_->targets;
}

Reading Probe::read(const MetaPath& path) {
    Parts& parts = *parts_;
    const Schema& schema = parts.context.schema();
    const int type = endType(schema, path);
    if (path.empty())
        return parts.read(type, std::bind_front(&Parts::atOwnRows, &parts), {});
    if (!parts.firstHops.contains(path.front()))
        parts.firstHops[path.front()] = parts.propagator.adjacency(path.front()).rows(parts.rows);
    const SparseOperator& firstHop = parts.firstHops.at(path.front());
    const LinksOfRows links = [&](const Tensor& values) {
        return firstHop * parts.propagator.along(afterFirstHop(path), values);
    };
    // What the network learns for a node without features is, in the main, the labels of the rows that link to it.
    const LinksOfRows thereAndBack = [&](const Tensor& values) {
        const SparseMatrix back = rowNormalised(parts.task.graph.adjacency(path.front()).transpose());
        return firstHop * (SparseOperator(back, at::kCPU) * values);
    };
    return parts.read(type, links,
                      type == schema.target                   ? links
                      : parts.context.layout().isLearnt(path) ? thereAndBack
                                                              : LinksOfRows());
}

double Probe::scoreOf(const DenseMatrix& predictions) const {
    return scoreF1(parts_->task.labels, rows(), classesOf(predictions)).primary;
}

Interval Probe::intervalOf(double score) const {
    return wilsonInterval(score, rows().size());
}

Reading Probe::readFork(const SparseMatrix& links) {
    const SparseOperator hop = SparseOperator(rowNormalised(links), at::kCPU).rows(parts_->rows);
    const LinksOfRows follow = [&](const Tensor& values) { return hop * values; };
    return parts_->read(parts_->context.schema().target, follow, follow);
}

std::vector<ClassSet> Probe::classesOf(const DenseMatrix& predictions) const {
    const Tensor scores = (viewOf(predictions) + parts_->meanTarget).mm(parts_->codes.t());
    return decide(downloadMatrix(scores), parts_->task.labels.isMultiLabel() ? std::optional(0.4F) : std::nullopt);
}

} // namespace mps
