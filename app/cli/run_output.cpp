#include "app/cli/run_output.h"

#include "core/workflows/export_ranking.h"
#include "core/workflows/setting.h"

#include <ranges>

namespace mps {
namespace {

constexpr int pathsShown = 15;

void printRanking(const RunRecord& run) {
    TextRows rows{
        {}, {Text::tr("Rank"), Text::tr("Path"), Text::tr("Importance"), Text::tr("In model"), Text::tr("Meaning")}};
    int rank = 0;
    for (const RankedPath& ranked : run.ranking) {
        if (++rank > pathsShown && !ranked.selected)
            continue;
        const PathDescription path = describePath(run.schema, run.candidates[ranked.candidate]);
        rows.push_back({std::to_string(rank), path.name, std::format("{:.4f}", ranked.importance),
                        ranked.selected ? Text::tr("yes") : Text::tr("no"), path.sentence});
    }
    printTable(rows);
    if (rows.size() - 2 < run.ranking.size())
        printLine(Text::tr("For all {0} paths: metapath export {1} --out ranking.csv")
                      .with(run.ranking.size(), run.summary.id));
}

} // namespace

RunObserver progressObserver(Console& console) {
    const auto epochs = std::make_shared<int>();
    const auto onStart = [&console, epochs](const RunRecord& run) {
        *epochs = settingsFromJson(run.summary.settings).lts.epochs;
        console.remark(Text::tr("Run {0} on {1}: {2} candidate paths; {3} training, {4} validation and {5} test rows")
                           .with(run.summary.id, run.summary.device, run.candidates.size(), run.split.train.size(),
                                 run.split.validation.size(), run.split.test.size()));
    };
    const auto onEpoch = [&console, epochs](const EpochRecord& record) {
        console.status(Text::tr("Epoch {0}/{1}  loss {2:.4f}  validation micro F1 {3:.4f}, macro {4:.4f}  {5:.2f} s")
                           .with(record.epoch, *epochs, record.trainingLoss, record.validation.microF1,
                                 record.validation.macroF1, record.seconds));
    };
    return {onStart, onEpoch};
}

void printRun(const RunRecord& run, const Arguments& arguments, Console& console) {
    console.clearStatus();
    if (arguments.wantsJson()) {
        printJson(toJson(run));
        return;
    }
    const RunSummary& summary = run.summary;
    if (!summary.scores) {
        printLine(Text::tr("Run {0} was stopped before its first epoch ended, so it has no model.").with(summary.id));
        return;
    }
    const Text headline = summary.status == RunStatus::Stopped
                              ? Text::tr("Run {0} was stopped after {1} epochs, and kept the model of epoch {2}.")
                              : Text::tr("Run {0} finished after {1} epochs, and kept the model of epoch {2}.");
    printLine(headline.with(summary.id, summary.epochsDone, summary.scores->keptEpoch));
    const auto row = [](const std::string& name, const Scores& scores) {
        return std::vector{name, std::format("{:.4f}", scores.microF1), std::format("{:.4f}", scores.macroF1)};
    };
    printTable({{},
                {"", Text::tr("Micro F1"), Text::tr("Macro F1")},
                row(Text::tr("Validation"), summary.scores->validation),
                row(Text::tr("Test"), summary.scores->test)});
    printRanking(run);
}

} // namespace mps
