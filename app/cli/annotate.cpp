#include "app/cli/command.h"
#include "core/workflows/runs/ranking.h"
#include "core/workflows/runs/stored_runs.h"

namespace mps {
namespace {

void annotate(const Arguments& arguments, Console&) {
    const RunSummary run = storedRun(arguments.workspace(), arguments.run()).summary;
    renameRun(arguments.workspace(), run.id, arguments.has("name") ? arguments.values.at("name") : run.name,
              arguments.has("note") ? arguments.values.at("note") : run.note);
    if (arguments.wantsJson())
        printJson(toJson(storedRun(arguments.workspace(), run.id).summary));
}

} // namespace

Command annotateCommand() {
    return {"annotate",
            Text::tr("Give a run a name or a note."),
            {runOption(), {"--name", Text::tr("The run's name.")}, {"--note", Text::tr("A note on it.")}},
            annotate};
}

} // namespace mps
