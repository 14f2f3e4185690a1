#include "core/evaluation/label_guessing.h"

#include "core/base/text.h"
#include "core/evaluation/decision.h"

#include <Eigen/Cholesky>

namespace mps {
namespace {

constexpr int walkSteps = 24;
constexpr int walksAtOnce = 64;
constexpr double ridgePenalty = 2;
/// A class's name counts as this many of its labelled rows.
constexpr double weightOfName = 6;

/// One way to guess: its scores for all rows, and for each known row those that it gets from the others.
struct Opinion {
    DenseMatrix all;
    DenseMatrix leftOut;

    /// Each row about its mean, and to a common spread.
    Opinion& standardise() {
        for (DenseMatrix* scores : {&all, &leftOut})
            scores->colwise() -= scores->rowwise().mean().eval();
        const float spread = std::sqrt(leftOut.squaredNorm() / static_cast<float>(leftOut.size())) + 1e-6F;
        all /= spread;
        leftOut /= spread;
        return *this;
    }
};

Opinion byRidge(const Likeness& likeness, const std::vector<int>& known, const DenseMatrix& marks, bool withNames,
                bool withTopics) {
    const Eigen::Index count = marks.rows();
    const Eigen::Index names = withNames ? marks.cols() : 0;
    Eigen::MatrixXd gram(count + names, count + names);
    Eigen::MatrixXd targets(count + names, marks.cols());
    gram.topLeftCorner(count, count) = likeness.byFeatures(known, known).cast<double>();
    if (withTopics)
        gram.topLeftCorner(count, count) += likeness.byTopics(known, known).cast<double>();
    gram.diagonal().head(count).array() += ridgePenalty;
    targets.topRows(count) = marks.cast<double>();
    if (withNames) {
        gram.bottomLeftCorner(names, count) =
            likeness.toNames(known, Eigen::placeholders::all).transpose().cast<double>();
        gram.topRightCorner(count, names) = gram.bottomLeftCorner(names, count).transpose();
        gram.bottomRightCorner(names, names) = likeness.amongNames.cast<double>();
        gram.diagonal().tail(names).array() += ridgePenalty / weightOfName;
        targets.bottomRows(names).setIdentity();
    }
    gram.array() += 1; // A constant feature.
    targets.colwise() -= targets.rowwise().mean().eval();
    const Eigen::MatrixXd inverse = gram.llt().solve(Eigen::MatrixXd::Identity(gram.rows(), gram.rows()));
    const Eigen::MatrixXd dual = inverse * targets;

    DenseMatrix ofLabelled = DenseMatrix::Zero(likeness.byFeatures.cols(), marks.cols());
    ofLabelled(known, Eigen::placeholders::all) = dual.topRows(count).cast<float>();
    Opinion opinion{(likeness.byFeatures * ofLabelled).rowwise() + dual.colwise().sum().cast<float>(),
                    (targets - inverse.diagonal().cwiseInverse().asDiagonal() * dual).topRows(count).cast<float>()};
    if (withNames)
        opinion.all += likeness.toNames * dual.bottomRows(names).cast<float>();
    if (withTopics)
        opinion.all += likeness.byTopics * ofLabelled;
    return opinion.standardise();
}

Opinion byPropagation(const Likeness& likeness, const std::vector<int>& known, const DenseMatrix& marks) {
    DenseMatrix ofLabelled = DenseMatrix::Zero(likeness.byLinks.cols(), marks.cols());
    ofLabelled(known, Eigen::placeholders::all) = marks;
    DenseMatrix votes = likeness.byLinks * ofLabelled;
    // Else the class whose rows are best linked would win everywhere.
    votes.array().rowwise() /= (votes.colwise().sum().array() + 1e-20F).eval();
    votes.array().colwise() /= (votes.rowwise().sum().array() + 1e-20F).eval();
    return Opinion{votes, votes(known, Eigen::placeholders::all)}.standardise();
}

double summedLoss(const DenseMatrix& logits, const DenseMatrix& marks) {
    const Eigen::ArrayXXf shifted = logits.colwise() - logits.rowwise().maxCoeff();
    return (shifted.exp().rowwise().sum().log() -
            (shifted * marks.array()).rowwise().sum() / marks.array().rowwise().sum())
        .sum();
}

/// People label a few rows of each class, however rare it is. The classes' shares among all rows are estimated by
/// expectation maximisation (Saerens et al. 2002). Half of the shift in log-odds keeps the rare ones from vanishing.
Eigen::RowVectorXf shiftOfPrior(const DenseMatrix& logits, const DenseMatrix& marks) {
    constexpr int rounds = 10;
    const DenseMatrix odds = (logits.colwise() - logits.rowwise().maxCoeff()).array().exp();
    const Eigen::RowVectorXf ofLabelled =
        (marks.colwise().sum().array() + 1) / static_cast<float>(marks.rows() + marks.cols());
    Eigen::RowVectorXf ratio = Eigen::RowVectorXf::Ones(logits.cols());
    for (int round = 0; round < rounds; ++round) {
        const Eigen::RowVectorXf weights = (odds * ratio.transpose()).cwiseInverse().transpose() / odds.rows();
        ratio = ((weights * odds).cwiseProduct(ratio).cwiseQuotient(ofLabelled)).cwiseMax(0.05F);
    }
    return 0.5F * ratio.array().log();
}

/// For each relation, the chance that a step takes each of its links.
std::vector<SparseMatrix> stepChances(const Graph& graph, const std::function<bool(int)>& isClosed) {
    const Schema& schema = graph.schema();
    std::vector<SparseMatrix> chances;
    std::vector<Eigen::VectorXf> choices;
    choices.reserve(schema.types.size());
    for (const NodeType& type : schema.types)
        choices.emplace_back(Eigen::VectorXf::Constant(type.count, 1e-20F));
    for (const Relation& relation : schema.relations) {
        const auto number = static_cast<int>(chances.size());
        const SparseMatrix& links = graph.adjacency(number);
        chances.push_back(isClosed(number) ? SparseMatrix(links.rows(), links.cols()) : rowNormalised(links));
        choices[relation.source] += chances.back() * Eigen::VectorXf::Ones(links.cols());
    }
    for (size_t number = 0; number < chances.size(); ++number)
        chances[number] = choices[schema.relations[number].source].cwiseInverse().asDiagonal() * chances[number];
    return chances;
}

} // namespace

DenseMatrix walkLikeness(const Graph& graph, const std::vector<int>& nodes, int labelledCount,
                         const std::function<bool(int)>& isClosed, const Job& job) {
    const Schema& schema = graph.schema();
    const std::vector<SparseMatrix> chances = stepChances(graph, isClosed);
    DenseMatrix likeness = DenseMatrix::Zero(std::ssize(nodes), labelledCount);
    for (int first = 0; first < labelledCount; first += walksAtOnce) {
        const int count = std::min(walksAtOnce, labelledCount - first);
        std::map<int, DenseMatrix> reach{{schema.target, DenseMatrix::Zero(schema.types[schema.target].count, count)}};
        for (int column = 0; column < count; ++column)
            reach[schema.target](nodes[first + column], column) = 1;
        for (int step = 0; step < walkSteps; ++step) {
            job.report(Text::tr("Guessing labels"),
                       (first + count * static_cast<double>(step) / walkSteps) / labelledCount);
            std::map<int, DenseMatrix> next;
            for (size_t number = 0; const Relation& relation : schema.relations) {
                const SparseMatrix& links = chances[number++];
                if (!reach.contains(relation.target))
                    continue;
                DenseMatrix part = times(links, reach[relation.target]);
                DenseMatrix& sum = next[relation.source];
                if (sum.size() == 0)
                    sum.swap(part);
                else
                    sum += part;
            }
            reach = std::move(next);
            if (reach.contains(schema.target))
                likeness.middleCols(first, count) += reach[schema.target](nodes, Eigen::placeholders::all);
        }
    }
    likeness.diagonal().setZero();
    return likeness;
}

DenseMatrix guessScores(const Likeness& likeness, const std::vector<int>& known, const std::vector<ClassSet>& classes,
                        int classCount) {
    DenseMatrix marks = DenseMatrix::Zero(std::ssize(known), classCount);
    for (int place = 0; place < std::ssize(known); ++place)
        for (const int label : classes[known[place]])
            marks(place, label) = 1;
    std::vector<Opinion> ridges;
    for (const bool withTopics : {false, true})
        for (const bool withNames : {false, true})
            if ((!withTopics || likeness.byTopics.size() > 0) && (!withNames || likeness.toNames.size() > 0))
                ridges.push_back(byRidge(likeness, known, marks, withNames, withTopics));
    const Opinion links = byPropagation(likeness, known, marks);

    struct Mix {
        size_t ridge;
        float ofRidge, ofLinks;
        double loss;
    };
    std::vector<Mix> mixes;
    for (size_t ridge = 0; ridge < ridges.size(); ++ridge)
        for (const float share : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F})
            for (const float scale : {0.3F, 0.6F, 1.0F, 1.4F, 2.0F, 3.0F}) {
                Mix& mix = mixes.emplace_back(ridge, scale * (1 - share), scale * share);
                mix.loss = summedLoss(mix.ofRidge * ridges[ridge].leftOut + mix.ofLinks * links.leftOut, marks);
            }
    const double least = std::ranges::min(mixes, {}, &Mix::loss).loss;
    std::vector<double> weights(ridges.size() + 1);
    double total = 0;
    for (const Mix& mix : mixes) {
        weights[mix.ridge] += std::exp(least - mix.loss) * mix.ofRidge;
        weights.back() += std::exp(least - mix.loss) * mix.ofLinks;
        total += std::exp(least - mix.loss);
    }
    DenseMatrix scores = static_cast<float>(weights.back()) * links.all;
    for (size_t ridge = 0; ridge < ridges.size(); ++ridge)
        scores += static_cast<float>(weights[ridge]) * ridges[ridge].all;
    scores /= static_cast<float>(total);
    if (marks.sum() == static_cast<float>(marks.rows()))
        scores.rowwise() += shiftOfPrior(scores, marks);
    return scores;
}

std::vector<ClassSet> guessedClasses(const DenseMatrix& scores, double meanCount) {
    const auto further = static_cast<int64_t>((meanCount - 1) * static_cast<double>(scores.rows()));
    if (further <= 0)
        return decide(scores, std::nullopt);
    std::vector<float> others;
    for (const auto& row : scores.rowwise())
        std::ranges::copy_if(row, std::back_inserter(others),
                             [best = row.maxCoeff()](float score) { return score < best; });
    std::ranges::sort(others, std::greater<>());
    return decide(scores, further < std::ssize(others) ? others[further] : -HUGE_VALF);
}

std::vector<int> surestRows(const DenseMatrix& scores, double share) {
    std::vector<std::vector<std::pair<float, int>>> byClass(scores.cols());
    for (int row = 0; row < scores.rows(); ++row) {
        Eigen::RowVectorXf own = scores.row(row);
        int best = 0;
        const float most = own.maxCoeff(&best);
        own[best] = -HUGE_VALF;
        byClass[best].emplace_back(own.maxCoeff() - most, row);
    }
    std::vector<int> rows;
    for (auto& own : byClass) {
        std::ranges::sort(own);
        for (const auto& [gap, row] :
             std::span(own).first(static_cast<size_t>(share * static_cast<double>(own.size()))))
            rows.push_back(row);
    }
    std::ranges::sort(rows);
    return rows;
}

} // namespace mps
