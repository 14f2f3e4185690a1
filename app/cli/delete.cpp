#include "app/cli/command.h"
#include "core/workflows/runs/stored_runs.h"
#include "core/workflows/structure/stored_structures.h"
#include "core/workflows/sweeps/sweep.h"

#include <QJsonObject>

namespace mps {
namespace {

void deleteRuns(const Arguments& arguments, Console& console) {
    if (std::ranges::count_if(std::array{"RUN", "sweep", "analysis", "discovery"},
                              [&](const char* name) { return arguments.has(name); }) != 1)
        throw InputError(Text::tr("Name the runs to delete, or one --sweep, --analysis or --discovery."));
    const size_t before = storedRuns(arguments.workspace()).size();
    if (arguments.has("sweep"))
        removeSweep(arguments.workspace(), arguments.number("sweep"));
    else if (arguments.has("analysis"))
        removeAnalysis(arguments.workspace(), AnalysisKind::Structure, arguments.number("analysis"));
    else if (arguments.has("discovery"))
        removeAnalysis(arguments.workspace(), AnalysisKind::Discovery, arguments.number("discovery"));
    else
        removeRuns(arguments.workspace(), arguments.runs());
    const auto deleted = static_cast<qint64>(before) - std::ssize(storedRuns(arguments.workspace()));
    console.remark(deleted == 0 ? Text::tr("Deleted.") : Text::tr("Runs deleted: {0}").with(deleted));
    if (arguments.wantsJson())
        printJson(QJsonObject{{"deleted", deleted}});
}

} // namespace

Command deleteCommand() {
    return {"delete",
            Text::tr("Delete runs for good, with the stored data that no other run uses."),
            {{"RUN", Text::tr("The runs' numbers."), Option::Kind::Repeated},
             {"--sweep", Text::tr("A sweep to delete, with its runs.")},
             {"--analysis", Text::tr("A spectral analysis to delete.")},
             {"--discovery", Text::tr("A discovery to delete, with its labels.")}},
            deleteRuns};
}

} // namespace mps
