#include "core/lts/trained_model.h"

#include <algorithm>

namespace mps {
namespace {

/// The steering rows, and what is known of them.
struct Evidence {
    const TrainingTask& task;
    const std::vector<int>& nodes;
    DenseMatrix linear;

    [[nodiscard]] double microF1(const Judge& judge, const DenseMatrix& paths) const {
        return scoreF1(task.labels, nodes, judge(paths, linear)).microF1;
    }

    [[nodiscard]] double loss(const Judge& judge, const DenseMatrix& paths) const {
        return logLoss(judge.blend(paths, linear), task.labels, nodes);
    }

    [[nodiscard]] Judge fitJudge(const DenseMatrix& paths) const {
        Judge judge{{}, task.labels.isMultiLabel() ? std::optional(0.0F) : std::nullopt};
        if (task.settings.calibrates || linear.size() > 0)
            judge.blend = Blend::fit(paths, linear, task.labels, nodes);
        if (task.settings.calibrates && judge.threshold)
            judge.threshold = thresholdForF1(microF1(judge, paths));
        return judge;
    }
};

DenseMatrix linearScoresOf(const TrainingTask& task, const std::vector<int>& validationNodes) {
    if (task.linearScores.size() == 0)
        return {};
    const std::vector<int>& all = task.split.validation;
    std::vector<Eigen::Index> rows;
    rows.reserve(validationNodes.size());
    for (const int node : validationNodes)
        rows.push_back(std::ranges::lower_bound(all, node) - all.begin());
    return task.linearScores(rows, Eigen::placeholders::all);
}

std::vector<RankedPath> rankingOf(const Scoreboard& scoreboard, const std::vector<int>& selected) {
    const std::vector<double> importance = scoreboard.importance();
    std::vector<RankedPath> ranking;
    size_t leader = 0;
    for (const int path : topPaths(importance, static_cast<int>(importance.size()))) {
        if (!ranking.empty() && !scoreboard.areTied(ranking[leader].candidate, path))
            leader = ranking.size();
        ranking.push_back(
            {path, importance[path], std::ranges::count(selected, path) > 0, static_cast<int>(leader) + 1});
        if (const Trial& trial = scoreboard.lastTrial(path); !trial.rows.empty())
            ranking.back().alone = {trial.accuracy, wilsonInterval(trial.accuracy, trial.rows.size())};
    }
    return ranking;
}

} // namespace

TrainedModel describeModel(const TrainingTask& task, Learner& learner, const PathMix& mix,
                           const Scoreboard& scoreboard) {
    const Evidence evidence{task, learner.steeringRows(), linearScoresOf(task, learner.steeringRows())};
    const DenseMatrix steering = learner.validationLogits(mix);
    const Judge judge = evidence.fitJudge(steering);
    TrainedModel model{.ranking = rankingOf(scoreboard, mix.paths), .linearShare = judge.blend.linearShare};

    const double wholeF1 = evidence.microF1(judge, steering);
    const double wholeLoss = evidence.loss(judge, steering);
    for (RankedPath& path : model.ranking) {
        if (!path.selected)
            continue;
        const DenseMatrix rest = mix.paths.size() > 1 ? learner.validationLogits(without(mix, path.candidate))
                                                      : DenseMatrix::Zero(steering.rows(), steering.cols());
        path.removal = {wholeF1 - evidence.microF1(judge, rest), evidence.loss(judge, rest) - wholeLoss};
    }

    const DenseMatrix validation =
        evidence.nodes == task.split.validation ? steering : learner.logits(mix, task.split.validation);
    const DenseMatrix test = learner.logits(mix, task.split.test);
    const Judge ofPaths = task.linearScores.size() > 0 && judge.threshold
                              ? Evidence{task, evidence.nodes, {}}.fitJudge(steering)
                          : task.linearScores.size() > 0 ? Judge()
                                                         : judge;
    model.predictionsOfPaths = {ofPaths(validation, {}), ofPaths(test, {})};
    model.predictions = model.predictionsOfPaths;
    if (task.linearScores.size() > 0)
        model.predictions = {judge(validation, task.linearScores.topRows(validation.rows())),
                             judge(test, task.linearScores.bottomRows(test.rows()))};

    model.stored.putSection("weights", learner.keptWeights());
    model.stored.put("paths", mix.paths);
    model.stored.put("path_weights", mix.weights);
    model.stored.put("blend", std::vector{judge.blend.pathScale, judge.blend.linearScale, judge.blend.offset});
    if (judge.threshold)
        model.stored.putValue("threshold", *judge.threshold);
    return model;
}

std::vector<ClassSet> predict(const TrainingTask& task, const Archive& storedModel, const std::vector<int>& nodes,
                              const DenseMatrix& linearScores) {
    Learner learner(task, {});
    learner.loadWeights(storedModel.section("weights"));
    return judgeOf(storedModel)(learner.logits(mixOf(storedModel), nodes), linearScores);
}

void Outcomes::add(const Judge& judge, const DenseMatrix& paths, const DenseMatrix& linear, const Labels& labels,
                   const std::vector<int>& rows) {
    std::ranges::copy(judge.supports(paths, linear), std::back_inserter(supports));
    for (size_t place = 0; const ClassSet& best : decide(judge.blend(paths, linear), std::nullopt))
        isRight.push_back(std::ranges::count(labels.ofNode[rows[place++]], best.front()) > 0);
}

Judge judgeOf(const Archive& storedModel) {
    const auto blend = storedModel.get<float>("blend");
    Archive::require(blend.size() == 3, "blend");
    return {{blend[0], blend[1], blend[2]},
            storedModel.contains("threshold") ? std::optional(storedModel.value<float>("threshold")) : std::nullopt};
}

PathMix mixOf(const Archive& storedModel) {
    PathMix mix{storedModel.get<int>("paths"), storedModel.get<double>("path_weights")};
    Archive::require(!mix.paths.empty() && mix.paths.size() == mix.weights.size(), "paths");
    return mix;
}

} // namespace mps
