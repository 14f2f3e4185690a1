#include "app/cli/command.h"
#include "core/workflows/export_ranking.h"
#include "core/workflows/stored_runs.h"

namespace mps {
namespace {

void exportRun(const Arguments& arguments, Console& console) {
    const RunRecord run = storedRun(arguments.workspace(), arguments.run());
    exportRanking(run, arguments.text("out"));
    console.remark(Text::tr("Wrote {0} paths to {1}").with(run.ranking.size(), arguments.text("out").toStdString()));
    if (arguments.wantsJson())
        printJson(QJsonObject{{"run", qint64{run.summary.id}}, {"out", arguments.text("out")}});
}

} // namespace

Command exportCommand() {
    return {"export",
            Text::tr("Write a run's ranked meta-paths."),
            {runOption(), {"--out", Text::tr("The file to write, ending in .csv or .json."), Option::Kind::Required}},
            exportRun};
}

} // namespace mps
