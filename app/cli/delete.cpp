#include "app/cli/command.h"
#include "core/workflows/runs/run_store.h"
#include "core/workflows/structure/stored_structures.h"
#include "core/workflows/sweeps/sweep.h"

#include <QJsonObject>

namespace mps {
namespace {

void deleteRuns(const Arguments& arguments, Console& console) {
    const Workspace workspace = arguments.workspace();
    const auto before = std::ssize(workspace.records(RecordKind::Run));
    if (arguments.has("dataset") && std::ranges::any_of(std::array{"RUN", "sweep", "analysis", "discovery"},
                                                        std::bind_front(&Arguments::has, &arguments)))
        throw InputError(Text::tr("Delete the records first, and then the data set."));
    if (arguments.has("dataset"))
        workspace.removeDataset(arguments.number("dataset"));
    else
        workspace.remove(arguments.records());
    const qint64 deleted = before - std::ssize(workspace.records(RecordKind::Run));
    console.remark(deleted == 0 ? Text::tr("Deleted.") : Text::tr("Runs deleted: {0}").with(deleted));
    if (arguments.wantsJson())
        printJson(QJsonObject{{"deleted", deleted}});
}

} // namespace

Command deleteCommand() {
    return {"delete", Text::tr("Delete runs or another record for good, with the stored data that only they used."),
            recordOptions({{"--dataset", Text::tr("Instead of a run: this data set, if no record uses it.")}}),
            deleteRuns};
}

} // namespace mps
