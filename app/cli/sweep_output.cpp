#include "app/cli/sweep_output.h"

#include "core/figures/subjects/sweep_figures.h"
#include "core/reports/measures.h"
#include "core/workflows/exports/paper_tables.h"
#include "core/workflows/sweeps/sweep_summary.h"

#include <QJsonObject>

namespace mps {
namespace {

bool namesChart(const QString& path) {
    const std::string extension = extensionOf(path.toStdString());
    return extension == "png" || extension == "svg" || extension == "pdf";
}

} // namespace

std::vector<Option> sweepOutputOptions() {
    return {{"--out", Text::tr("Write the table (.csv, .json, .md, .tex) or its chart (.png, .svg, .pdf).")},
            {"--ranks", Text::tr("Write each path's rank across the seeds of the best combination, likewise.")}};
}

void printSweep(const Sweep& sweep, const Arguments& arguments, Console& console) {
    console.clearStatus();
    const std::vector<CombinationResult> results = summarise(sweep);
    const std::vector<RunRecord> best = runsOf(arguments.workspace(), results[bestCombination(results)]);
    const Canvas canvas = Canvas::ofPaper({860, 540});
    if (const QString path = arguments.text("out"); arguments.has("out"))
        namesChart(path) ? saveFigure(*sweepFigure(sweep), canvas, path)
                         : exportSweepTable(arguments.workspace(), sweep, path);
    if (const QString path = arguments.text("ranks"); arguments.has("ranks"))
        namesChart(path) ? saveFigure(*seedRanksFigure(best), canvas, path) : seedRanksTable(best).save(path);
    for (const auto& entry : sweep.runs)
        if (entry.second.status == RecordStatus::Failed)
            console.remark(
                Text::tr("Run {0} ({1}) failed: {2}").with(entry.second.id, entry.second.name, entry.second.error));
    std::map<std::string, int> runsOnDevice;
    for (const auto& entry : sweep.runs)
        ++runsOnDevice[entry.second.device];
    QJsonObject devices;
    for (const auto& [device, count] : runsOnDevice) {
        devices[QString::fromStdString(device)] = count;
        console.remark(Text::tr("Runs on {0}: {1}").with(device, count));
    }
    if (arguments.wantsJson()) {
        printJson(QJsonObject{{"sweep", qint64{sweep.id}},
                              {"finished", sweep.finishedCount()},
                              {"tasks", sweep.plan.taskCount()},
                              {"devices", devices},
                              {"table", sweepTable(sweep).rows},
                              {"ranks", seedRanksTable(best).rows}});
        return;
    }
    printLine(Text::tr("Sweep {0} on {1}: {2} of {3} runs have finished.")
                  .with(sweep.id, sweep.datasetName, sweep.finishedCount(), sweep.plan.taskCount()));
    const std::string primary = primaryTitle(taskOf(sweep)).toStdString();
    TextRows rows{{"", Text::tr("Runs"), Text::tr("Validation {0}").with(primary), Text::tr("Verdict"),
                   Text::tr("Test {0}").with(primary), Text::tr("95% interval"), Text::tr("Test rows"),
                   Text::tr("Test {0}").with(secondaryTitle(taskOf(sweep)).toStdString())}};
    for (const CombinationResult& result : results) {
        const auto text = [&](const Spread& spread) {
            return result.runs.empty()       ? ""
                   : result.runs.size() == 1 ? formatted("{:.4f}", spread.mean)
                                             : formatted("{:.4f} ± {:.4f}", spread.mean, spread.deviation);
        };
        rows.push_back({sweep.plan.describe(result.combination).toStdString(), std::to_string(result.runs.size()),
                        text(result.validationPrimary), verdictLabel(result.verdict).toStdString(),
                        text(result.testPrimary),
                        result.runs.empty() ? "" : formatInterval(result.testInterval, 3).toStdString(),
                        result.runs.empty() ? "" : std::to_string(result.testRows), text(result.testSecondary)});
    }
    printTable(rows);
}

} // namespace mps
