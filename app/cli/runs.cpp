#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/reports/measures.h"
#include "core/workflows/runs/run_json.h"
#include "core/workflows/runs/run_store.h"

#include <QJsonArray>

#include <ranges>

namespace mps {
namespace {

void runs(const Arguments& arguments, Console&) {
    const std::vector<RunSummary> stored = storedRuns(arguments.workspace());
    QJsonArray json;
    TextRows rows{{Text::tr("Run"), Text::tr("Status"), Text::tr("Started"), Text::tr("Epochs"),
                   Text::tr("Test scores (95%)"), "", Text::tr("Test rows"), Text::tr("Data"), Text::tr("Name")}};
    for (const RunSummary& run : stored | std::views::reverse) {
        json.append(toJson(run));
        rows.push_back(
            {std::to_string(run.id), statusName(run.status), run.created, std::to_string(run.epochsDone),
             run.scores ? (primaryTitle(run.task) + u' ' + formatPrimary(run.scores->test, 4)).toStdString() : "",
             run.scores ? (secondaryTitle(run.task) + u' ' + formatSecondary(run.scores->test, 4)).toStdString() : "",
             run.scores ? std::to_string(run.scores->test.rows) : "",
             run.hasDiscoveredLabels ? Text::tr("{0} (agreement with discovered labels)").with(run.datasetName)
                                     : run.datasetName,
             run.name});
    }
    if (arguments.wantsJson())
        printJson(json);
    else if (stored.empty())
        printLine(Text::tr("There are no runs in {0} yet.").with(arguments.workspace().path().toStdString()));
    else
        printTable(rows);
}

} // namespace

Command runsCommand() {
    return {"runs", Text::tr("List the runs of the workspace, oldest first."), {}, runs};
}

} // namespace mps
