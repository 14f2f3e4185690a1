#include "app/cli/run_output.h"

#include "core/base/interrupt.h"
#include "core/base/text.h"
#include "core/io/table.h"
#include "core/reports/measures.h"
#include "core/settings/setting.h"
#include "core/workflows/runs/ranking.h"
#include "core/workflows/runs/run_json.h"

#include <ranges>

namespace mps {
namespace {

constexpr size_t pathsShown = 15;

void printScores(const RunScores& scores, const RunRecord& run) {
    const Task task = run.summary.task;
    const std::vector<Measure> measures = measuresOf(task);
    const auto rowOf = [&](const std::string& title, const auto& own, double share) {
        Cells cells{title};
        while (cells.size() <= measures.size())
            cells.push_back(formatMeasure(own.test, task, cells.size() - 1, 4).toStdString());
        cells.insert(cells.end(), {formatPrimary(own.validation, 4).toStdString(),
                                   share > 0 ? formatted("{:.0f}%", 100 * share) : ""});
        return cells;
    };
    Cells header{run.summary.hasDiscoveredLabels ? Text::tr("Agreement (95% interval)")
                                                 : Text::tr("Score (95% interval)")};
    for (const Measure& measure : measures)
        header.push_back(header.size() == 1
                             ? Text::tr("Test {0}, {1} rows").with(measure.title.toStdString(), scores.test.rows)
                             : Text::tr("Test {0}").with(measure.title.toStdString()));
    header.push_back(
        Text::tr("Validation {0}, {1} rows").with(measures[0].title.toStdString(), scores.validation.rows));
    header.push_back(task == Task::Classification ? std::string(Text::tr("Share of the prediction")) : "");
    TextRows rows{{}, header, rowOf(Text::tr("This run"), scores, 0)};
    for (const ReferenceScores& reference : run.references)
        if (reference.model != Reference::PathsAlone || reference.share < 1)
            rows.push_back(rowOf(referenceLabel(reference.model), reference, reference.share));
    printTable(rows);
}

void printRanking(const RunRecord& run) {
    TextRows rows{{},
                  {Text::tr("Rank"), Text::tr("Path"), Text::tr("Importance"), Text::tr("Loss removed"),
                   Text::tr("{0} (95% interval)").with(rankingTitle("accuracy_alone", run.summary.task).toStdString()),
                   Text::tr("In model"),
                   Text::tr("{0} without").with(rankingTitle("f1_lost_without", run.summary.task).toStdString()),
                   Text::tr("Meaning")}};
    for (size_t place = 0; place < run.ranking.size(); ++place) {
        const RankedPath& ranked = run.ranking[place];
        if (place >= pathsShown && !ranked.selected)
            continue;
        const PathDescription path = describePath(run.schema, run.candidates[ranked.candidate]);
        const auto& alone = ranked.alone;
        rows.push_back(
            {rankLabel(run.ranking, place), path.name, formatted("{:.4f}", ranked.importance),
             ranked.lossRemoved ? formatted("{:.1f}%", 100 * ranked.lossRemoved->besideChosen) : "",
             alone ? formatted("{:.3f} ({:.3f}–{:.3f})", alone->value, alone->interval.low, alone->interval.high) : "",
             ranked.selected ? Text::tr("yes") : Text::tr("no"),
             ranked.removal ? formatted("{:.4f}", ranked.removal->score) : "", path.sentence});
    }
    printTable(rows);
    if (rows.size() - 2 < run.ranking.size())
        printLine(Text::tr("For all {0} paths: metapath export {1} --out ranking.csv")
                      .with(run.ranking.size(), run.summary.id));
}

} // namespace

RunObserver progressObserver(Console& console) {
    const auto settings = std::make_shared<RunSettings>();
    const auto onStart = [&console, settings](const RunRecord& run) {
        *settings = settingsFromJson(run.summary.settings);
        console.remark(Text::tr("Run {0} on {1}; {2}").with(run.summary.id, run.summary.device, run.rowCounts()));
        for (const std::string& note : shown(run.notes))
            console.remark(note);
    };
    const auto onEpoch = [&console, settings](const EpochRecord& record) {
        console.status(Text::tr("Epoch {0}/{1}  {6}  loss {2:.4f}  validation {7} {3:.4f}, {8} {4:.4f}  {5:.2f} s")
                           .with(record.epoch, settings->lts.epochs, record.trainingLoss, record.validation.primary,
                                 record.validation.secondary, record.seconds,
                                 std::string(record.isFinalFit ? Text::tr("final fit") : Text::tr("search")),
                                 primaryTitle(settings->task).toStdString(),
                                 secondaryTitle(settings->task).toStdString()));
    };
    RunObserver observer{.onStart = onStart, .onEpoch = onEpoch, .wantsSuspension = wasAskedToSuspend};
    if (qEnvironmentVariableIsSet("METAPATH_CHECKPOINT_SECONDS"))
        observer.secondsBetweenCheckpoints = qEnvironmentVariableIntValue("METAPATH_CHECKPOINT_SECONDS");
    return observer;
}

void printRun(const RunRecord& run, const Arguments& arguments, Console& console) {
    console.clearStatus();
    if (arguments.wantsJson()) {
        printJson(toJson(run));
        return;
    }
    const RunSummary& summary = run.summary;
    if (!summary.scores) {
        printLine(Text::tr("Run {0} was stopped before it had a model with scores.").with(summary.id));
        return;
    }
    const Text headline = summary.status == RecordStatus::Stopped
                              ? Text::tr("Run {0} was stopped after {1} epochs, and kept the model of epoch {2}.")
                              : Text::tr("Run {0} finished after {1} epochs, and kept the model of epoch {2}.");
    printLine(headline.with(summary.id, summary.epochsDone, summary.scores->keptEpoch));
    printScores(*summary.scores, run);
    for (const std::string& note : shown(run.notes))
        printLine(note);
    printRanking(run);
    if (summary.task == Task::Classification)
        printLine(
            Text::tr("To see whether more labels would help: metapath results {0} --learning-curve").with(summary.id));
}

} // namespace mps
