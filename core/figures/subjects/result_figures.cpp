#include "core/figures/subjects/result_figures.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/figures/search/search_figures.h"
#include "core/figures/subjects/event_figures.h"
#include "core/inspection/layout_map.h"
#include "core/reports/measures.h"
#include "core/workflows/label_words.h"
#include "core/workflows/results/learning_curve.h"
#include "core/workflows/runs/run_store.h"
#include "core/workflows/runs/train_run.h"

namespace mps {
namespace {

constexpr size_t pointsAtMost = 200'000;
constexpr size_t linesAtMost = 40;

QStringList eventNames(const RunResults& results) {
    QStringList names;
    for (const int event : results.bySize)
        names << toQt(results.model().labels().classes[event]);
    return names;
}

} // namespace

std::vector<ChartMark> marksOf(const RunRecord& run) {
    std::vector<ChartMark> marks;
    bool wasFinalFit = false;
    for (const EpochRecord& record : run.history) {
        if (record.steering.gamma)
            marks.push_back({record.epoch, Figure::tr("γ %1").arg(formatReal(*record.steering.gamma, 2)), true});
        if (record.steering.epsilon)
            marks.push_back({record.epoch, Figure::tr("ε %1").arg(formatReal(*record.steering.epsilon, 2)), true});
        for (const PathMove& move : record.steering.paths)
            marks.push_back({record.epoch, toQt(describeMove(run.schema, move)), true});
        if (run.origin && run.origin->epoch == record.epoch)
            marks.push_back({record.epoch, Figure::tr("branch")});
        if (std::exchange(wasFinalFit, record.isFinalFit) != record.isFinalFit)
            marks.push_back({record.epoch, Figure::tr("final fit")});
        if (run.summary.scores && run.summary.scores->keptEpoch == record.epoch)
            marks.push_back({record.epoch, Figure::tr("kept")});
    }
    return marks;
}

std::vector<ChartLine> validationLines(const RunRecord& run) {
    const Task task = run.summary.task;
    std::vector<ChartLine> lines{{primaryTitle(task), 0}, {secondaryTitle(task), 1, {}, true}};
    for (const EpochRecord& record : run.history) {
        lines[0].values.push_back(record.validation.primary);
        lines[1].values.push_back(record.validation.secondary);
    }
    if (run.origin)
        lines.insert(lines.begin(), {Figure::tr("%1 of run %2").arg(primaryTitle(task)).arg(run.origin->run), 2,
                                     run.origin->validation});
    return lines;
}

std::vector<ChartLine> steeringLines(const RunRecord& run) {
    std::vector<ChartLine> lines{{QStringLiteral("γ"), 2, {}, true}, {QStringLiteral("ε"), 1}};
    for (const EpochRecord& record : run.history) {
        lines[0].values.push_back(record.isFinalFit ? NAN : record.gamma);
        lines[1].values.push_back(record.isFinalFit ? NAN : record.epsilon);
    }
    if (run.history.empty() || run.history.front().inUse.empty())
        return lines;
    ChartLine& remembered = lines.emplace_back(Figure::tr("Paths remembered"), 0);
    for (std::vector<double> weights; const EpochRecord& record : run.history) {
        addEvidence(weights, record);
        const auto count =
            std::ranges::count_if(weights, [](double weight) { return weight >= leastRememberedWeight; });
        remembered.values.push_back(
            record.isFinalFit ? NAN : static_cast<double>(count) / static_cast<double>(weights.size()));
    }
    return lines;
}

FigurePointer importanceFigure(const RunRecord& run) {
    LineFigure::Content content{Figure::tr("Epoch"), Figure::tr("Importance"), {}, marksOf(run)};
    for (size_t place = std::min(run.ranking.size(), linesAtMost); place-- > 0;) {
        const int path = run.ranking[place].candidate;
        ChartLine& line =
            content.lines.emplace_back(toQt(pathName(run.schema, run.candidates[path])),
                                       std::cmp_less(place, seriesColourCount) ? static_cast<int>(place) : -1);
        for (const EpochRecord& record : run.history)
            line.values.push_back(record.importanceOf(path));
    }
    return std::make_shared<const LineFigure>(std::move(content));
}

FigurePointer validationFigure(const RunRecord& run) {
    return std::make_shared<const LineFigure>(LineFigure::Content{
        Figure::tr("Epoch"), Figure::tr("Validation score of the paths"), validationLines(run), marksOf(run)});
}

std::shared_ptr<const HeatMap> confusionFigure(const RunResults& results) {
    const Eigen::Index count = std::ssize(results.bySize);
    const QString noun = LabelWords::of(*results.rows.source).one;
    HeatMap::Content content{Figure::tr("%1 (true)").arg(noun),
                             Figure::tr("%1 (predicted)").arg(noun),
                             eventNames(results),
                             eventNames(results),
                             DenseMatrix::Constant(count, count, NAN),
                             DenseMatrix::Zero(count, count),
                             0};
    std::vector<Eigen::Index> placeOf(count);
    for (Eigen::Index place = 0; place < count; ++place)
        placeOf[results.bySize[place]] = place;
    for (const auto& [pair, rows] : results.confusions) {
        const auto [truth, guess] = pair;
        const float share = static_cast<float>(rows.size()) / static_cast<float>(results.onTest[truth].truth);
        content.values(placeOf[truth], placeOf[guess]) = static_cast<float>(rows.size());
        // Errors are few, and would not show on the scale of the diagonal.
        content.shades(placeOf[truth], placeOf[guess]) = truth == guess ? share : -std::sqrt(share);
    }
    return figureNaming(results.rows.source, HeatMap(std::move(content)));
}

std::shared_ptr<const HeatMap> pathHelpFigure(const RunResults& results, PathHelp measure) {
    const RunRecord& run = results.model().run();
    const bool isAlone = measure == PathHelp::Alone;
    HeatMap::Content content{LabelWords::of(*results.rows.source).one,
                             isAlone ? Figure::tr("Validation F1 from the path alone")
                                     : Figure::tr("Validation F1 lost without the path"),
                             eventNames(results)};
    for (const int path : results.model().mix().paths)
        content.columns << toQt(pathName(run.schema, run.candidates[path]));
    content.values = (isAlone ? results.f1Alone : results.f1Lost)(results.bySize, Eigen::placeholders::all);
    content.shades = content.values.array().isNaN().select(0, content.values);
    content.shades /= isAlone ? 1 : std::max(content.shades.cwiseAbs().maxCoeff(), 0.05F);
    return figureNaming(results.rows.source, HeatMap(std::move(content)));
}

MessageMap mapOf(const ResultsPointer& results, const Job& job, const Facets& facets) {
    const RunModel& model = results->model();
    std::vector<int> rows = rowRange(0, results->rows.source->size());
    Random(0).shuffle(rows); // So that no event is always drawn on top.
    rows.resize(std::min(rows.size(), pointsAtMost));
    job.report(Text::tr("Drawing the map"));
    const DenseMatrix places = layOutMap(model.network().representations(model.mix(), rows), job);
    std::vector<ScatterFigure::Point> points;
    for (int point = 0; point < std::ssize(rows); ++point) {
        const ClassSet& truth = model.labels().ofNode[rows[point]];
        points.push_back({places(point, 0), places(point, 1),
                          truth.empty() ? results->rows.predictions[rows[point]].label : truth.front()});
    }
    QStringList names;
    std::ranges::transform(model.labels().classes, std::back_inserter(names), toQt);
    const auto textOf = [data = model.data(), rows](int point) {
        return toQt(data->nodeName(data->schema.target, rows[point])).left(400);
    };
    return {figureNaming(results->rows.source,
                         ScatterFigure(std::move(points), names, textOf, coloursOfClasses(model.labels(), facets))),
            rows};
}

FigurePointer learningCurveFigure(const RunModel& model, const Job& job) {
    LineFigure::Content content{Figure::tr("Labelled rows used for training"),
                                Figure::tr("F1"),
                                {{Figure::tr("micro"), 0}, {Figure::tr("macro"), 1, {}, true}}};
    for (const auto& [labels, scores] : learningCurve(model, job)) {
        content.stepNames << formatCount(labels);
        content.lines[0].values.push_back(scores.primary);
        content.lines[0].spreads.push_back(
            std::min((scores.primaryInterval.high - scores.primaryInterval.low) / 2, 1 - scores.primary));
        content.lines[1].values.push_back(scores.secondary);
    }
    return std::make_shared<const LineFigure>(std::move(content));
}

Timeline eventTimeline(const RunResults& results, int event) {
    const Dataset& dataset = *results.rows.source;
    return dataset.graph ? Timeline() : timelineOf(dataset.messages, results.members[event], 80);
}

QStringList chartNames() {
    return {"importance", "validation", "tree", "trials",   "path-help",
            "path-loss",  "confusion",  "map",  "timeline", "learning-curve"};
}

FigurePointer chartNamed(const QString& name, const Workspace& workspace, int64_t run, const Job& job) {
    if (name == u"importance" || name == u"validation")
        return (name == u"importance" ? importanceFigure : validationFigure)(storedRun(workspace, run));
    if (name == u"tree" || name == u"trials") {
        const RunRecord record = storedRun(workspace, run);
        requireModel(record.summary);
        return name == u"tree" ? pathTreeFigure(record, searchEpochsOf(record)) : trialsFigure(record);
    }
    const ModelPointer model = RunModel::load(workspace, run, job);
    if (name == u"learning-curve")
        return learningCurveFigure(*model, job);
    const ResultsPointer results = analyse(model, job);
    const Messages& messages = results->rows.source->messages;
    if (name == u"timeline")
        return volumeOf(messages, rowRange(0, messages.size()));
    if (name == u"map")
        return mapOf(results, job).figure;
    return name == u"confusion"
               ? confusionFigure(*results)
               : pathHelpFigure(*results, name == u"path-help" ? PathHelp::Alone : PathHelp::LostWithout);
}

} // namespace mps
