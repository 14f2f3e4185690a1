#include "app/cli/command.h"
#include "core/workflows/runs/run_json.h"
#include "core/workflows/runs/run_store.h"

namespace mps {
namespace {

void annotate(const Arguments& arguments, Console&) {
    const Workspace workspace = arguments.workspace();
    const Record record = workspace.record(arguments.record());
    workspace.annotate(record.key(), arguments.has("name") ? arguments.values.at("name") : record.name,
                       arguments.has("note") ? arguments.values.at("note") : record.note);
    if (arguments.wantsJson())
        printJson(record.kind == RecordKind::Run ? toJson(storedRun(workspace, record.id).summary)
                                                 : toJson(workspace.record(record.key())));
}

} // namespace

Command annotateCommand() {
    return {"annotate", Text::tr("Give a run or another record a name or a note."),
            recordOptions({{"--name", Text::tr("Its name.")}, {"--note", Text::tr("A note on it.")}}), annotate};
}

} // namespace mps
