#include "core/workflows/runs/scalar_runs.h"

#include "core/base/stopwatch.h"
#include "core/evaluation/scalar_metrics.h"
#include "core/lts/links/link_baselines.h"
#include "core/lts/links/link_problem.h"
#include "core/lts/links/link_scorer.h"
#include "core/lts/scalar/regression.h"
#include "core/lts/scalar/scalar_learner.h"
#include "core/lts/schedule.h"
#include "core/workflows/runs/candidates.h"
#include "core/workflows/runs/tasks.h"

namespace mps {
namespace {

/// A path gives such a network only a few numbers, so it can take more paths, and needs more steps.
LtsSettings sizedForScalar(LtsSettings settings, size_t trainingRows, Task task) {
    if (settings.sampledPaths == 0)
        settings.sampledPaths = task == Task::LinkPrediction ? 16 : 10;
    if (settings.batchSize == 0)
        settings.batchSize = static_cast<int>(std::clamp<size_t>(trainingRows / 64, 16, 1024));
    return sizedFor(settings, trainingRows, 1);
}

} // namespace

std::shared_ptr<const LinkGraph> linkGraphOf(const PreparedData& data, const RunSettings& settings) {
    return std::make_shared<const LinkGraph>(*data.graph, relationNamed(data.schema, settings.relation),
                                             settings.isDirected);
}

Schema schemaOfPaths(const PreparedData& data, const RunSettings& settings) {
    return settings.task == Task::LinkPrediction ? linkGraphOf(data, settings)->whole().schema() : data.schema;
}

std::optional<int> endTypeOfPaths(const RunRecord& run) {
    if (run.summary.task != Task::LinkPrediction || run.candidates.empty())
        return std::nullopt;
    return endType(run.schema, run.candidates.front());
}

TrainingTask regressionTaskFor(const PreparedData& data, const RunSettings& settings, const RunRecord& run) {
    const Split split = run.learningSplit();
    return {.graph = *data.graph,
            .split = split,
            .settings = sizedForScalar(settings.lts, split.train.size(), settings.task),
            .copyGroups = data.splitHints.copyGroups,
            .knownNodes = data.knownNodes};
}

ScalarRun::ScalarRun(const PreparedData& data, const RunSettings& settings, RunRecord& run, const Job& job)
    : data_(data), settings_(settings), run_(run) {
    if (settings.task == Task::LinkPrediction) {
        links_ = linkGraphOf(data, settings);
        // The search reads only its schema.
        task = {.graph = links_->whole(),
                .split = run.split,
                .scalar = std::make_shared<LinkProblem>(links_, run.split, settings.lts.seed, job)};
        task.settings = sizedForScalar(settings.lts, task.scalar->training().targets.size(), settings.task);
        task.space = linkSearchSpaceOf(run.schema, links_->relation(), settings);
    } else {
        task = regressionTaskFor(data, settings, run);
        task.scalar = std::make_shared<Regression>(task, valuesOf(data.dataset->labels), job.stop);
        task.space = searchSpaceOf(data, settings);
    }
    task.split.train = rowRange(0, task.scalar->training().targets.size());
    task.candidates = run.candidates;
    task.pinned = candidatesNamed(run.schema, run.candidates, settings.pinned);
}

ScalarRun::PartScores ScalarRun::scoreLinks(const Archive& model, const std::vector<int>& links, const Job& job) const {
    const Graph known = links_->without(heldOutLinks(run_.split));
    const std::vector<NodePair> pairs = withRivals(*links_, links, settings_.lts.seed);
    PartScores scores{measureLinks(LinkScorer(*links_, model, run_.candidates, known, job).score(pairs))};
    if (settings_.baselines) {
        const Stopwatch stopwatch;
        job.report(Text::tr("Scoring the baselines"));
        const LinkBaselines baselines(*links_, known, pairs);
        scores.insert(scores.end(),
                      {measureLinks(baselines.commonNeighbours(job)), measureLinks(baselines.summedWalks(job))});
        run_.baselineSeconds += stopwatch.seconds();
    }
    return scores;
}

ScalarRun::PartScores ScalarRun::scoreValues(const Archive& model, const std::vector<int>& rows, const Job& job) const {
    const std::vector<double> values = valuesOf(data_.dataset->labels);
    Regression regression(regressionTaskFor(data_, settings_, run_), values, job.stop, model.section("fitted"));
    const std::unique_ptr<Examples> examples = regression.examplesOf(rows);
    std::vector<double> truth;
    std::ranges::transform(rows, std::back_inserter(truth), [&](int row) { return values[row]; });
    const auto measured = [&](const std::vector<double>& outputs) {
        return measureValues(truth, regression.valuesOf(outputs));
    };

    const ScalarModel network(model, run_.candidates, *examples, job);
    PartScores scores{measured(network.outputs(network.paths()))};
    if (settings_.baselines)
        scores.push_back(measured(std::vector<double>(rows.size())));
    if (settings_.baselines && data_.schema.types[data_.schema.target].featureWidth > 0) {
        const Eigen::VectorXf ofOwnFeatures = examples->featuresOf({}).col(0);
        scores.push_back(measured({ofOwnFeatures.begin(), ofOwnFeatures.end()}));
    }
    return scores;
}

void ScalarRun::score(const TrainedModel& model, const Job& job) const {
    const auto scoresOn = [&](const std::vector<int>& part) {
        return links_ ? scoreLinks(model.stored, part, job) : scoreValues(model.stored, part, job);
    };
    const PartScores validation = scoresOn(run_.split.validation);
    const PartScores test = scoresOn(run_.split.test);
    run_.summary.scores = {model.epoch, validation[0], test[0]};
    const std::array baselines = links_ ? std::array{Reference::CommonNeighbours, Reference::SummedWalks}
                                        : std::array{Reference::MeanValue, Reference::LinearFeatures};
    run_.references.clear();
    for (size_t place = 1; place < test.size(); ++place)
        run_.references.push_back({baselines.at(place - 1), validation[place], test[place]});
}

} // namespace mps
