#pragma once

#include "core/evaluation/confidence.h"
#include "core/evaluation/decision.h"
#include "core/lts/learner.h"
#include "core/lts/ranked_path.h"
#include "core/lts/scoreboard.h"

namespace mps {

/// One model's answers for the held-out rows, in the order of the split.
struct HeldOutPredictions {
    std::vector<ClassSet> validation;
    std::vector<ClassSet> test;
};

/// From the scores of the paths and of the linear model to classes.
struct DecisionRule {
    Blend blend;
    std::optional<float> threshold;

    [[nodiscard]] std::vector<ClassSet> operator()(const DenseMatrix& paths, const DenseMatrix& linear) const {
        return decide(blend(paths, linear), threshold);
    }
    [[nodiscard]] std::vector<double> supports(const DenseMatrix& paths, const DenseMatrix& linear) const {
        return supportsOf(blend.pathScale * paths, blend.linearScale * linear, threshold.has_value());
    }
};

/// How strongly a model's answers for held-out rows were supported, and whether they were right.
struct Outcomes {
    std::vector<double> supports;
    std::vector<bool> isRight;

    void add(const DecisionRule& rule, const DenseMatrix& paths, const DenseMatrix& linear, const Labels& labels,
             const std::vector<int>& rows);
};

DecisionRule decisionRuleOf(const Archive& storedModel);
PathMix mixOf(const Archive& storedModel);

/// The model of the epoch that validated best.
struct TrainedModel {
    int epoch = 0;
    std::vector<RankedPath> ranking; ///< Every candidate, best first.
    HeldOutPredictions predictions;
    HeldOutPredictions predictionsOfPaths; ///< Without the linear model.
    DenseMatrix testLogits;                ///< Of the paths.
    double linearShare = 0;
    Archive stored; ///< All that predict() needs besides the task.
};

/// What the paths and the linear model say of some rows that they were not trained on. `linear` may be empty.
struct HeldOutScores {
    std::vector<int> rows;
    DenseMatrix paths;
    DenseMatrix linear;
};

/// Fits the model's decision rule on `evidence`, and decides `validation` and the test rows by it.
void settleDecisions(TrainedModel& model, const TrainingTask& task, const HeldOutScores& evidence,
                     const HeldOutScores& validation);

/// Calibrates the weights that `learner` holds, and measures what each path of the mix is worth.
TrainedModel describeModel(const TrainingTask& task, Learner& learner, const PathMix& mix,
                           std::vector<RankedPath> ranking);

/// `linearScores` has a row for each of `nodes` where the model was trained with any.
std::vector<ClassSet> predict(const TrainingTask& task, const Archive& storedModel, const std::vector<int>& nodes,
                              const DenseMatrix& linearScores = {});

} // namespace mps
