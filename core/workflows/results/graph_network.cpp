#include "core/workflows/results/graph_network.h"

#include "core/lts/cross_check.h"
#include "core/lts/schedule.h"
#include "core/settings/setting.h"

namespace mps {
namespace {

/// People label about as many rows of a rare class as of a common one. For confidence to hold on the whole file, each
/// cross-validated row counts by how much commoner its class is among the guesses than among those rows.
std::vector<double> weightsOfLabelledRows(const RunRecord& run, const Labels& labels) {
    if (!run.isCrossValidated())
        return {};
    if (!run.hasGuesses())
        return std::vector<double>(run.split.validation.size(), 1);
    std::vector<double> guessed(labels.classes.size(), 1);
    std::vector<double> labelled(labels.classes.size());
    for (const ClassSet& classes : run.guesses.classes)
        ++guessed[classes.front()];
    for (const int row : run.split.validation)
        ++labelled[labels.ofNode[row].at(0)];
    std::vector<double> weights;
    weights.reserve(run.split.validation.size());
    for (const int row : run.split.validation)
        weights.push_back(guessed[labels.ofNode[row].front()] / labelled[labels.ofNode[row].front()]);
    const double mean = std::reduce(weights.begin(), weights.end()) / static_cast<double>(weights.size());
    std::ranges::transform(weights, weights.begin(), [mean](double weight) { return weight / mean; });
    return weights;
}

TrainingTask scoringTask(const RunRecord& run, const PreparedData& data, const Archive& model) {
    OutsideLabels outside;
    for (int relation = 0; relation < std::ssize(run.schema.relations); ++relation) {
        if (const std::string name = formatted("outside_labels/{}", relation); model.contains(name + "/values")) {
            const SparseMatrix& votes = outside[relation] = getSparseMatrix(model, name);
            Archive::require(votes.rows() == data.graph->adjacency(relation).rows() &&
                                 votes.cols() == std::ssize(data.dataset->labels.classes) + 1,
                             name);
        }
    }
    const Labels& labels = data.dataset->labels;
    LtsSettings settings = settingsFromJson(run.summary.settings).lts;
    settings.device = "cpu";
    settings.featureBudgetMb = automaticBudget;
    return {.graph = *data.graph,
            .candidates = run.candidates,
            .labels = run.learningLabels(labels),
            .split = run.learningSplit(),
            .settings = sizedFor(settings, run.learningSplit().train.size(), labels.classes.size()),
            .copyGroups = data.splitHints.copyGroups,
            .device = chooseDevice(settings),
            .outsideLabels = std::move(outside),
            .knownNodes = data.knownNodes};
}

} // namespace

GraphNetwork::GraphNetwork(const RunRecord& run, const PreparedData& data, const Archive& model)
    : weightsOfCrossCheck_(weightsOfLabelledRows(run, data.dataset->labels)), task_(scoringTask(run, data, model)),
      learner_(task_, {}) {
    learner_.loadWeights(model.section("weights"));
}

DenseMatrix GraphNetwork::logits(const PathMix& mix, const std::vector<int>& rows) const {
    if (mix.paths.empty())
        return DenseMatrix::Zero(std::ssize(rows), std::ssize(task_.labels.classes));
    const std::scoped_lock lock(mutex_);
    return learner_.logits(mix, rows);
}

DenseMatrix GraphNetwork::representations(const PathMix& mix, const std::vector<int>& rows) const {
    const std::scoped_lock lock(mutex_);
    return learner_.representations(mix, rows);
}

DenseMatrix GraphNetwork::inputsOf(int path) const {
    const std::scoped_lock lock(mutex_);
    return learner_.inputsOf(path);
}

std::pair<FrozenPath, DenseMatrix> GraphNetwork::freeze(int path) const {
    const std::scoped_lock lock(mutex_);
    return learner_.freeze(path);
}

Confidence GraphNetwork::calibrate(const Archive& model,
                                   const std::function<DenseMatrix(const std::vector<int>&)>& linearScores) const {
    const std::vector<int>& rows = learner_.steeringRows();
    Outcomes outcomes = crossCheckOf(model);
    if (weightsOfCrossCheck_.empty()) // Else the steering rows have only guesses, or have been trained on.
        outcomes.add(decisionRuleOf(model), logits(mixOf(model), rows), linearScores(rows), task_.labels, rows);
    Confidence confidence = Confidence::fit(outcomes.supports, outcomes.isRight, weightsOfCrossCheck_);
    // The model has a quarter more labels than those of the folds, which raises its odds of being right by about this.
    constexpr double gainOfAllLabels = 0.15;
    confidence.offset += weightsOfCrossCheck_.empty() ? 0 : gainOfAllLabels;
    return confidence;
}

} // namespace mps
