#include "core/workflows/results/learning_curve.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/lts/schedule.h"
#include "core/settings/setting.h"
#include "core/workflows/runs/retraining.h"
#include "core/workflows/runs/run_task.h"

namespace mps {
namespace {

/// At least one of each class. A smaller share's rows are among a larger one's.
std::vector<int> shareOfEachClass(std::vector<int> rows, const Labels& labels, double share) {
    Random(0).shuffle(rows);
    std::vector<double> places(labels.classes.size());
    for (const int row : rows)
        places[labels.ofNode[row].front()] += share;
    std::erase_if(rows, [&](int row) { return places[labels.ofNode[row].front()]-- <= 0; });
    std::ranges::sort(rows);
    return rows;
}

} // namespace

std::vector<CurvePoint> learningCurve(const RunModel& model, const Job& job) {
    const RunRecord& run = model.run();
    const PreparedData& data = *model.data();
    RunSettings settings = settingsFromJson(run.summary.settings);
    settings.lts.device = "auto";
    TrainingTask task = taskFor(data, settings, run);
    BaselineData rows(data, settings, run);
    Retraining retraining{rows, task, model.mix(), run.summary.scores.value_or(RunScores()).keptEpoch};
    if (model.stored().contains("linear/model"))
        retraining.blended = static_cast<Reference>(model.stored().value<int>("linear/model"));
    retraining.cost = costOf(model.stored());
    std::optional<LabelGuesser> guesser;
    if (run.hasGuesses())
        retraining.guesser = &guesser.emplace(data, settings, run, job);

    std::vector<CurvePoint> curve;
    for (const double share : {0.125, 0.25, 0.5, 1.0}) {
        job.report(Text::tr("Training on fewer labels"), share / 2);
        std::vector<Split> folds = rows.folds;
        if (folds.empty())
            folds.push_back({task.split.train, run.split.validation});
        size_t labels = 0;
        for (Split& fold : folds) {
            fold.train = shareOfEachClass(fold.train, model.labels(), share);
            labels += fold.train.size();
        }
        labels = (labels + folds.size() / 2) / folds.size();
        const bool hasTooFew = std::ranges::any_of(folds, [](const Split& fold) { return fold.train.size() < 2; });
        if (hasTooFew || (!curve.empty() && std::cmp_equal(curve.back().labels, labels)))
            continue;
        // An automatic batch shrinks with the rows, so that fewer of them still get enough steps.
        if (!guesser)
            task.settings.batchSize = sizedFor(settings.lts, labels, task.labels.classes.size()).batchSize;
        const HeldOutScores scores = retraining.scoresOn(folds, {{}, job.stop});
        curve.push_back(
            {static_cast<int>(labels),
             measureF1(model.labels(), scores.rows, model.rule()(scores.paths, scores.linear), task.copyGroups)});
    }
    return curve;
}

} // namespace mps
