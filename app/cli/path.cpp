#include "app/cli/command.h"
#include "core/workflows/results/path_account.h"

namespace mps {
namespace {

void tellOfPath(const Arguments& arguments, Console& console) {
    constexpr size_t classesShown = 20;
    const LoadedRun run = loadedRun(arguments.workspace(), arguments.run(), console.job());
    const std::string name = arguments.text("PATH").toStdString();
    const std::optional<MetaGraph> fork = forkNamed(run.record.schema, name);
    const bool isOneFork = fork && fork->size() == 1 && fork->front().size() == 2;
    const PathAccount account(run, isOneFork ? fork->front() : Stage{pathNamed(run.record.schema, name)},
                              console.job());
    console.clearStatus();
    if (arguments.wantsJson()) {
        printJson(account.toJson());
        return;
    }
    printLine(account.path.name + ": " + account.path.sentence);
    printLine(account.verdict());
    TextRows rows{{}, {Text::tr("Class"), Text::tr("Rows"), Text::tr("F1"), Text::tr("Most often taken for")}};
    for (const PathAccount::OfClass& own : account.classes | std::views::take(classesShown))
        rows.push_back({own.name, std::to_string(own.rows), formatted("{:.3f}", own.f1), own.takenFor});
    if (!account.classes.empty())
        printTable(rows);
    printLine("");
    for (const std::string& instance : account.instances)
        printLine(instance);
}

} // namespace

Command pathCommand() {
    return {"path",
            Text::tr("Show real instances of a path in a run's data, and the classes that it tells apart."),
            {runOption(), {"PATH", Text::tr("Its name, such as APVPA."), Option::Kind::Required}},
            tellOfPath};
}

} // namespace mps
