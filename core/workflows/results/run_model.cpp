#include "core/workflows/results/run_model.h"

#include "core/evaluation/linear_svm.h"
#include "core/features/attachment.h"
#include "core/features/linear_features.h"
#include "core/lts/cross_check.h"
#include "core/lts/schedule.h"
#include "core/settings/setting.h"
#include "core/spectral/strongest_links.h"
#include "core/workflows/runs/stored_runs.h"

#include <numeric>

namespace mps {
namespace {

constexpr size_t rowsAtOnce = 8192;

TrainingTask scoringTask(const RunRecord& run, const PreparedData& data, LtsSettings settings, int ownRows) {
    const Labels& labels = data.dataset->labels;
    settings.device = "cpu";
    // In fewer bits, a row's result would depend on which other rows share its batch.
    if (std::ssize(labels.ofNode) > ownRows)
        settings.precision = Precision::Float32;
    return {.graph = *data.graph,
            .candidates = run.candidates,
            .labels = withoutTestLabels(labels, run.split),
            .split = run.learningSplit(),
            .settings = sizedFor(settings, run.learningSplit().train.size(), labels.classes.size()),
            .copyGroups = data.splitHints.copyGroups,
            .device = chooseDevice(settings),
            .fittedTargets = ownRows};
}

} // namespace

std::vector<int> rowRange(int first, size_t count) {
    std::vector<int> rows(count);
    std::iota(rows.begin(), rows.end(), first);
    return rows;
}

ModelPointer RunModel::load(const QString& workspace, int64_t id, const Job& job) {
    LoadedRun loaded = loadedRun(workspace, id, job);
    loaded.requireModel();
    RunRecord& run = loaded.record;
    const PreparedPointer& data = loaded.data;
    Archive& stored = loaded.model;
    Archive::require(data->schema.relations.size() == run.schema.relations.size() &&
                         std::ranges::all_of(mixOf(stored).paths,
                                             [&](int path) { return path >= 0 && path < std::ssize(run.candidates); }),
                     "paths");
    return std::make_shared<const RunModel>(std::move(run), data, std::move(stored),
                                            data->schema.types[data->schema.target].count, job);
}

ModelPointer RunModel::with(const Messages& added, const Job& job) const {
    if (!data_->pipeline)
        throw InputError(Text::tr("Run {0} was trained on a graph, and only a run on messages can score new ones. Its "
                                  "predictions for the graph's own nodes need no input.")
                             .with(run_.summary.id));
    if (data_->givenFeatures.contains(std::to_string(data_->schema.target)) ||
        data_->givenFeatures.contains(formatted("+{}", data_->schema.target)))
        throw InputError(Text::tr("Run {0} was trained on your own features of its messages, which new messages lack.")
                             .with(run_.summary.id));
    Dataset dataset = *data_->dataset;
    dataset.messages.insert(dataset.messages.end(), added.begin(), added.end());
    dataset.labels.ofNode.resize(dataset.messages.size());
    PreparedData joined = *data_;
    joined.dataset = std::make_shared<const Dataset>(std::move(dataset));
    Graph graph = withMessagesAttached(*data_->graph, *data_->pipeline, added, job);
    addDerivedRelations(graph, parseMetaGraphs(graph.schema(), settings_.graph.metaGraphs), job);
    joined.graph = std::make_shared<const Graph>(std::move(graph));
    joined.measure();
    return std::make_shared<const RunModel>(run_, std::make_shared<const PreparedData>(std::move(joined)), stored_,
                                            ownRows_, job);
}

RunModel::RunModel(RunRecord run, PreparedPointer data, Archive stored, int ownRows, const Job& job)
    : run_(std::move(run)), settings_(settingsFromJson(run_.summary.settings)), data_(std::move(data)),
      stored_(std::move(stored)), ownRows_(ownRows), mix_(mixOf(stored_)), rule_(decisionRuleOf(stored_)),
      task_(scoringTask(run_, *data_, settings_.lts, ownRows)), learner_(task_, {}) {
    learner_.loadWeights(stored_.section("weights"));
    if (linearModel())
        scoreLinearModel(job);
    calibrate(job);
}

std::vector<Tokens> RunModel::tokensOf(const std::vector<int>& rows, const Job& job) const {
    Messages texts;
    for (const int row : rows)
        texts.push_back({.text = data_->dataset->messages[row].text});
    return tokenize(texts, {{}, job.stop});
}

void RunModel::calibrate(const Job& job) {
    job.report(Text::tr("Calibrating the confidence"));
    const std::vector<int>& rows = learner_.steeringRows();
    Outcomes outcomes = crossCheckOf(stored_);
    outcomes.add(rule_, pathScores(mix_, rows), linearScores(rows), labels(), rows);
    confidence_ = Confidence::fit(outcomes.supports, outcomes.isRight);
    if (!data_->pipeline)
        return;
    std::vector<ClassSet> classes;
    classes.reserve(task_.split.train.size());
    for (const int row : task_.split.train)
        classes.push_back(labels().ofNode[row]);
    familiarity_.emplace(data_->pipeline->vocabulary, tokensOf(task_.split.train, job), classes,
                         static_cast<int>(labels().classes.size()));
}

void RunModel::scoreLinearModel(const Job& job) {
    const Messages& messages = data_->dataset->messages;
    const bool hasTime = linearModel() == Reference::LinearTextAndTime;
    const SparseMatrix dual = getSparseMatrix(stored_, "linear/dual");
    Archive::require(dual.rows() == ownRows_ && dual.cols() == std::ssize(labels().classes), "linear/dual");
    LinearFeatures features(messages, job, ownRows_);
    linear_ = scoreLinearSvm(features.matrix(hasTime), dual, rowRange(0, messages.size()));
    // A model that has leant on the clock is weak without it, so new rows without a time get one of the text alone.
    std::vector<int> timeless = rowRange(ownRows_, messages.size() - ownRows_);
    std::erase_if(timeless, [&](int row) { return messages[row].time.has_value(); });
    if (hasTime && !timeless.empty())
        linear_(timeless, Eigen::placeholders::all) =
            fitLinearSvm(features.matrix(false), task_.labels, task_.split.train, timeless, job).scores;
}

std::optional<Reference> RunModel::linearModel() const {
    return stored_.contains("linear/model") ? std::optional(static_cast<Reference>(stored_.value<int>("linear/model")))
                                            : std::nullopt;
}

bool RunModel::readsTime() const {
    const auto reachesTime = [&](int relation) { return mps::readsTime(run_.schema, relation); };
    return data_->pipeline &&
           (linearModel() == Reference::LinearTextAndTime || data_->pipeline->timeScale.deviation[1] > 0 ||
            std::ranges::any_of(mix_.paths,
                                [&](int path) { return std::ranges::any_of(run_.candidates[path], reachesTime); }));
}

DenseMatrix RunModel::pathScores(const PathMix& mix, const std::vector<int>& rows) const {
    if (mix.paths.empty())
        return DenseMatrix::Zero(std::ssize(rows), std::ssize(labels().classes));
    const std::scoped_lock lock(mutex_);
    return learner_.logits(mix, rows);
}

DenseMatrix RunModel::linearScores(const std::vector<int>& rows) const {
    return linear_.size() > 0 ? DenseMatrix(linear_(rows, Eigen::placeholders::all)) : DenseMatrix();
}

DenseMatrix RunModel::representations(const std::vector<int>& rows) const {
    const std::scoped_lock lock(mutex_);
    return learner_.representations(mix_, rows);
}

std::vector<Prediction> RunModel::predict(const std::vector<int>& rows, const Job& job) const {
    std::vector<Prediction> predictions;
    while (predictions.size() < rows.size()) {
        job.report(Text::tr("Scoring"), static_cast<double>(predictions.size()) / static_cast<double>(rows.size()));
        const auto first = rows.begin() + std::ssize(predictions);
        const std::vector<int> part(
            first, first + static_cast<int64_t>(std::min(rowsAtOnce, rows.size() - predictions.size())));
        const DenseMatrix paths = pathScores(mix_, part);
        const DenseMatrix linear = linearScores(part);
        const DenseMatrix logits = rule_.blend(paths, linear);
        const std::vector<ClassSet> likeliest = decide(logits, std::nullopt);
        const std::vector<ClassSet> classes = decide(logits, rule_.threshold);
        const std::vector<double> support = rule_.supports(paths, linear);
        const std::vector<bool> isFamiliar =
            familiarity_ ? familiarity_->areFamiliar(tokensOf(part, job)) : std::vector(part.size(), true);
        for (size_t row = 0; row < part.size(); ++row)
            predictions.push_back({likeliest[row].front(), classes[row], confidence_.of(support[row]),
                                   isFamiliar[row] && support[row] >= confidence_.leastKnown});
    }
    return predictions;
}

} // namespace mps
