#include "app/cli/sweep_output.h"

#include <QJsonObject>

namespace mps {
namespace {

void sweeps(const Arguments& arguments, Console& console) {
    if (arguments.has("SWEEP")) {
        printSweep(storedSweep(arguments.workspace(), arguments.number("SWEEP")), arguments, console);
        return;
    }
    if (arguments.has("out") || arguments.has("ranks"))
        throw InputError(Text::tr("Name the sweep to write."));
    TextTable table{{"sweep", "varies", "finished", "tasks", "dataset"}};
    for (const Sweep& sweep : storedSweeps(arguments.workspace()))
        table.rows.prepend(QJsonObject{{"sweep", qint64{sweep.id}},
                                       {"varies", sweep.plan.title()},
                                       {"finished", sweep.finishedCount()},
                                       {"tasks", sweep.plan.taskCount()},
                                       {"dataset", QString::fromStdString(sweep.datasetName)}});
    if (arguments.wantsJson())
        printJson(table.rows);
    else
        printTable(table);
}

} // namespace

Command sweepsCommand() {
    std::vector<Option> options = sweepOutputOptions();
    options.push_back({"SWEEP", Text::tr("A sweep's number, to show its results.")});
    return {"sweeps", Text::tr("List the sweeps, or show one."), options, sweeps};
}

} // namespace mps
