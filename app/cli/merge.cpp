#include "app/cli/command.h"
#include "core/io/table.h"
#include "core/workflows/exports/run_files.h"

#include <QJsonObject>

namespace mps {
namespace {

void merge(const Arguments& arguments, Console& console) {
    if (!arguments.has("FILE"))
        throw InputError(Text::tr("Name the run files or workspaces to take runs from."));
    QJsonArray runs;
    for (const QString& file : arguments.texts("FILE")) {
        const Merged merged = mergeInto(arguments.workspace(), file, console.job());
        Cells numbers;
        for (const int64_t run : merged.runs) {
            runs.append(qint64{run});
            numbers.push_back(std::to_string(run));
        }
        for (const RecordKey key : merged.others)
            numbers.push_back(formatted("{} {}", kindName(key.kind), key.id));
        console.remark(Text::tr("{0}: imported under the numbers: {1}; here already: {2}; unfinished and left out: {3}")
                           .with(file.toStdString(),
                                 numbers.empty() ? std::string(Text::tr("none")) : join(numbers, ", "), merged.present,
                                 merged.unfinished));
    }
    if (arguments.wantsJson())
        printJson(QJsonObject{{"runs", runs}});
}

} // namespace

Command mergeCommand() {
    return {"merge",
            Text::tr("Import the runs, sweeps, analyses and discoveries of .mpsrun files or other workspaces."),
            {{"FILE", Text::tr("The files to take them from."), Option::Kind::Repeated}},
            merge};
}

} // namespace mps
