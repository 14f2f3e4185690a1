#include "core/workflows/runs/retraining.h"

#include "core/base/text.h"
#include "core/evaluation/linear_svm.h"
#include "core/lts/cross_check.h"

namespace mps {

HeldOutScores Retraining::scoresOn(const std::vector<Split>& folds, const Job& job) const {
    const PreparedData& data = rows.prepared;
    const Job quiet{{}, job.stop};
    HeldOutScores scores{rowsScoredBy(folds)};
    scores.paths.resize(std::ssize(scores.rows), std::ssize(task.labels.classes));
    if (blended)
        scores.linear.resizeLike(scores.paths);
    for (size_t done = 0; done < folds.size(); ++done) {
        job.report(Text::tr("Cross-validating"), static_cast<double>(done) / static_cast<double>(folds.size()));
        TrainingTask own = task;
        own.split = folds[done];
        if (guesser) {
            const Guesses guesses = guesser->guessFrom(own.split.train);
            own.labels = guesses.addedTo(withoutTestLabels(data.dataset->labels, {own.split.train}));
            own.split.train = guesses.trainingWith(own.split.train);
        }
        const std::vector<Eigen::Index> places = placesAmong(scores.rows, own.split.validation);
        scores.paths(places, Eigen::placeholders::all) = heldOutLogits(own, mix, epochs, job);
        if (blended)
            scores.linear(places, Eigen::placeholders::all) =
                fitLinearSvm(rows.blendedRows(usesTime(*blended), quiet), rows.labelsInSource(own.labels),
                             data.rowsInSource(own.split.train), data.rowsInSource(own.split.validation), quiet, cost)
                    .scores;
    }
    return scores;
}

} // namespace mps
