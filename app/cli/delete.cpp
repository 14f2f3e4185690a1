#include "app/cli/command.h"
#include "core/workflows/stored_runs.h"
#include "core/workflows/sweeps/sweep.h"

#include <QJsonObject>

namespace mps {
namespace {

void deleteRuns(const Arguments& arguments, Console& console) {
    if (arguments.has("RUN") == arguments.has("sweep"))
        throw InputError(Text::tr("Name the runs to delete, or one --sweep."));
    const size_t before = storedRuns(arguments.workspace()).size();
    if (arguments.has("sweep"))
        removeSweep(arguments.workspace(), arguments.number("sweep"));
    else
        removeRuns(arguments.workspace(), arguments.runs());
    const auto deleted = static_cast<qint64>(before) - std::ssize(storedRuns(arguments.workspace()));
    console.remark(Text::tr("Runs deleted: {0}").with(deleted));
    if (arguments.wantsJson())
        printJson(QJsonObject{{"deleted", deleted}});
}

} // namespace

Command deleteCommand() {
    return {"delete",
            Text::tr("Delete runs for good, with the stored data that no other run uses."),
            {{"RUN", Text::tr("The runs' numbers."), Option::Kind::Repeated},
             {"--sweep", Text::tr("A sweep to delete, with its runs.")}},
            deleteRuns};
}

} // namespace mps
