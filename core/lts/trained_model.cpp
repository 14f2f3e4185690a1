#include "core/lts/trained_model.h"

#include <algorithm>

namespace mps {
namespace {

/// The steering rows, and what is known of them.
struct Evidence {
    const TrainingTask& task;
    const std::vector<int>& nodes;
    DenseMatrix linear;

    [[nodiscard]] double microF1(const DecisionRule& rule, const DenseMatrix& paths) const {
        return scoreF1(task.labels, nodes, rule(paths, linear)).primary;
    }

    [[nodiscard]] double loss(const DecisionRule& rule, const DenseMatrix& paths) const {
        return logLoss(rule.blend(paths, linear), task.labels, nodes);
    }

    [[nodiscard]] DecisionRule fitRule(const DenseMatrix& paths) const {
        DecisionRule rule{{}, task.labels.isMultiLabel() ? std::optional(0.0F) : std::nullopt};
        if (task.settings.calibrates || linear.size() > 0)
            rule.blend = Blend::fit(paths, linear, task.labels, nodes);
        if (task.settings.calibrates && rule.threshold)
            rule.threshold = thresholdForF1(microF1(rule, paths));
        return rule;
    }
};

DenseMatrix linearScoresOf(const TrainingTask& task, const std::vector<int>& validationNodes) {
    if (task.linearScores.size() == 0)
        return {};
    return task.linearScores(placesAmong(task.split.validation, validationNodes), Eigen::placeholders::all);
}

} // namespace

void settleDecisions(TrainedModel& model, const TrainingTask& task, const HeldOutScores& evidence,
                     const HeldOutScores& validation) {
    const DecisionRule rule = Evidence{task, evidence.rows, evidence.linear}.fitRule(evidence.paths);
    const bool hasLinear = task.linearScores.size() > 0;
    const DecisionRule ofPaths = !hasLinear       ? rule
                                 : rule.threshold ? Evidence{task, evidence.rows, {}}.fitRule(evidence.paths)
                                                  : DecisionRule();
    model.predictionsOfPaths = {ofPaths(validation.paths, {}), ofPaths(model.testLogits, {})};
    model.predictions = model.predictionsOfPaths;
    if (hasLinear)
        model.predictions = {rule(validation.paths, validation.linear),
                             rule(model.testLogits, task.linearScores.bottomRows(model.testLogits.rows()))};
    model.linearShare = rule.blend.linearShare;
    model.stored.put("blend", std::vector{rule.blend.pathScale, rule.blend.linearScale, rule.blend.offset});
    if (rule.threshold)
        model.stored.putValue("threshold", *rule.threshold);
}

TrainedModel describeModel(const TrainingTask& task, Learner& learner, const PathMix& mix,
                           std::vector<RankedPath> ranking) {
    const Evidence evidence{task, learner.steeringRows(), linearScoresOf(task, learner.steeringRows())};
    const DenseMatrix steering = learner.validationLogits(mix);
    const std::vector<int>& all = task.split.validation;
    TrainedModel model{.ranking = std::move(ranking), .testLogits = learner.logits(mix, task.split.test)};
    settleDecisions(model, task, {evidence.nodes, steering, evidence.linear},
                    {all, evidence.nodes == all ? steering : learner.logits(mix, all), linearScoresOf(task, all)});

    const DecisionRule rule = decisionRuleOf(model.stored);
    const double wholeF1 = evidence.microF1(rule, steering);
    const double wholeLoss = evidence.loss(rule, steering);
    for (RankedPath& path : model.ranking) {
        if (!path.selected)
            continue;
        const DenseMatrix rest = mix.paths.size() > 1 ? learner.validationLogits(without(mix, path.candidate))
                                                      : DenseMatrix::Zero(steering.rows(), steering.cols());
        path.removal = {wholeF1 - evidence.microF1(rule, rest), evidence.loss(rule, rest) - wholeLoss};
    }

    model.stored.putSection("weights", learner.keptWeights());
    for (const auto& [relation, votes] : task.outsideLabels)
        putMatrix(model.stored, "outside_labels/" + std::to_string(relation), votes);
    model.stored.put("paths", mix.paths);
    model.stored.put("path_weights", mix.weights);
    return model;
}

std::vector<ClassSet> predict(const TrainingTask& task, const Archive& storedModel, const std::vector<int>& nodes,
                              const DenseMatrix& linearScores) {
    Learner learner(task, {});
    learner.loadWeights(storedModel.section("weights"));
    return decisionRuleOf(storedModel)(learner.logits(mixOf(storedModel), nodes), linearScores);
}

void Outcomes::add(const DecisionRule& rule, const DenseMatrix& paths, const DenseMatrix& linear, const Labels& labels,
                   const std::vector<int>& rows) {
    std::ranges::copy(rule.supports(paths, linear), std::back_inserter(supports));
    for (size_t place = 0; const ClassSet& best : decide(rule.blend(paths, linear), std::nullopt))
        isRight.push_back(std::ranges::count(labels.ofNode[rows[place++]], best.front()) > 0);
}

DecisionRule decisionRuleOf(const Archive& storedModel) {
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
