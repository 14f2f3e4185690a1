#include "core/lts/cross_check.h"

#include "core/base/text.h"
#include "core/lts/schedule.h"

namespace mps {
namespace {

constexpr size_t validationRowsThatSuffice = 60;
constexpr int checkFolds = 5;

void trainOnMix(Learner& learner, const TrainingTask& task, const PathMix& mix, int epochs) {
    Random random = Random::stream(task.settings.seed, task.split.validation.front());
    const double falling = finalEpochs(task.settings);
    for (int epoch = 0; epoch < epochs; ++epoch)
        passOverRows(task.split.train, task.settings.batchSize, random,
                     [&](std::span<const int> nodes, double shareDone) {
                         const double left = epochs - epoch - shareDone;
                         learner.trainBatch(mix, nodes, {left < falling ? left / falling : 1, 0}, random);
                     });
}

} // namespace

DenseMatrix heldOutLogits(const TrainingTask& task, const PathMix& mix, int epochs, const Job& job) {
    Learner learner(task, job.stop);
    trainOnMix(learner, task, mix, epochs);
    return learner.logits(mix, task.split.validation);
}

void refit(TrainedModel& model, const TrainingTask& task, const Job& job) {
    const PathMix mix = mixOf(model.stored);
    Learner learner(task, job.stop);
    trainOnMix(learner, task, mix, model.epoch);
    model.testLogits = learner.logits(mix, task.split.test);
    learner.keep(mix.paths);
    model.stored.putSection("weights", learner.keptWeights());
}

bool needsCrossCheck(const Split& split) {
    return split.validation.size() < validationRowsThatSuffice && split.train.size() < 20 * validationRowsThatSuffice;
}

// Each class is dealt out from the first fold on, so that the classes that a fold holds out are no rarer in its
// training rows than the others. They would otherwise be predicted too seldom.
std::vector<Split> foldsOf(const std::vector<int>& rows, const Labels& labels, const std::vector<int>& copyGroups) {
    std::vector<int> dealt(labels.classes.size());
    std::map<int, int> foldOfText;
    std::vector<Split> folds(checkFolds);
    for (const int row : rows) {
        const int text = copyGroupOf(copyGroups, row);
        if (!foldOfText.contains(text))
            foldOfText[text] = dealt[labels.ofNode[row].front()]++ % checkFolds;
        const int own = foldOfText[text];
        for (int fold = 0; fold < checkFolds; ++fold)
            (fold == own ? folds[fold].validation : folds[fold].train).push_back(row);
    }
    for (Split& fold : folds) {
        std::ranges::sort(fold.train);
        std::ranges::sort(fold.validation);
        dropFurtherCopies(fold.validation, copyGroups);
    }
    std::erase_if(folds, [](const Split& fold) { return fold.train.size() < 2 || fold.validation.empty(); });
    return folds;
}

std::vector<int> rowsScoredBy(const std::vector<Split>& folds) {
    std::vector<int> rows;
    for (const Split& fold : folds)
        rows.insert(rows.end(), fold.validation.begin(), fold.validation.end());
    std::ranges::sort(rows);
    return rows;
}

void addCrossCheck(TrainedModel& model, const Labels& labels, const HeldOutScores& scores) {
    Outcomes outcomes;
    if (!scores.rows.empty())
        outcomes.add(decisionRuleOf(model.stored), scores.paths, scores.linear, labels, scores.rows);
    model.stored.put("cross_check/supports", outcomes.supports);
    model.stored.put("cross_check/is_right", std::vector<uint8_t>(outcomes.isRight.begin(), outcomes.isRight.end()));
}

Outcomes crossCheckOf(const Archive& storedModel) {
    if (!storedModel.contains("cross_check/supports"))
        return {};
    const auto isRight = storedModel.get<uint8_t>("cross_check/is_right");
    Outcomes outcomes{storedModel.get<double>("cross_check/supports"), {isRight.begin(), isRight.end()}};
    Archive::require(outcomes.supports.size() == isRight.size(), "cross_check");
    return outcomes;
}

} // namespace mps
