#include "app/cli/command.h"
#include "app/cli/input.h"
#include "core/reports/numbers.h"

namespace mps {
namespace {

QJsonObject jsonOfDataset(const DatasetSummary& dataset) {
    QJsonArray columns;
    std::ranges::transform(dataset.columns, std::back_inserter(columns), toQt);
    QJsonArray labels;
    for (const DatasetSummary::LabelColumn& column : dataset.labels)
        if (column.classCount > 0)
            labels.append(toQt(column.name));
    return {
        {"dataset", qint64{dataset.id}}, {"name", toQt(dataset.name)}, {"kind", dataset.isGraph ? "graph" : "messages"},
        {"rows", qint64{dataset.rows}},  {"columns", columns},         {"labels", labels}};
}

void printDatasets(const Arguments& arguments, Console&) {
    TextTable table{{"dataset", "name", "rows", "labels", "columns"}};
    for (const DatasetSummary& dataset : arguments.workspace().datasets())
        table.rows.prepend(jsonOfDataset(dataset));
    if (arguments.wantsJson())
        printJson(table.rows);
    else if (table.rows.isEmpty())
        printLine(Text::tr("There are no data sets in {0} yet.").with(arguments.workspace().path().toStdString()));
    else
        printTable(table);
}

void importDataset(const Arguments& arguments, Console& console) {
    const Workspace workspace = arguments.workspace();
    workspace.requireUsable();
    const DataVersion version = workspace.keep(*openInput(arguments, console), console.job());
    const DatasetSummary stored = workspace.dataset(version.dataset);
    console.remark(stored.rows > version.rows
                       ? Text::tr("These are the first {2} rows of data set {0}, which has {1} by now.")
                             .with(stored.id, stored.rows, version.rows)
                       : Text::tr("Stored as data set {0}, which has {1} rows.").with(stored.id, stored.rows));
    if (arguments.wantsJson())
        printJson(jsonOfDataset(stored));
}

void appendRows(const Arguments& arguments, Console& console) {
    const Workspace workspace = arguments.workspace();
    const int64_t id = workspace.dataset(arguments.number("DATASET")).id;
    const DatasetPointer more = openInput(arguments, console);
    const std::vector<int> repeats = workspace.append(id, *more, console.job());
    const int64_t repeated = std::ssize(repeats);
    const int64_t added = std::ssize(*more) - repeated;
    if (arguments.has("skipped")) {
        ImportReport report = more->report;
        for (const int row : repeats)
            report.skipped.push_back({row + 1, Text::tr("the data set has this message already").note(),
                                      formatted("{},{}", more->idInFile(row), more->title(row)), more->name});
        exportSkippedRows(report, arguments.text("skipped"));
    }
    if (repeated > 0 && !more->labels.classes.empty())
        console.remark(Text::tr("Messages that were there already keep the labels that they had, or stay without."));
    const int64_t rows = workspace.dataset(id).rows;
    console.remark(
        Text::tr("Added: {0}. Already there: {1}. Data set {2} now has {3} rows.").with(added, repeated, id, rows));
    if (arguments.wantsJson())
        printJson(QJsonObject{{"dataset", qint64{id}},
                              {"added", qint64{added}},
                              {"skipped", qint64{more->report.read() - added}},
                              {"repeated", qint64{repeated}},
                              {"rows", qint64{rows}}});
}

} // namespace

Command datasetsCommand() {
    return {"datasets",
            Text::tr("List the data sets of the workspace. Any command takes --dataset in place of INPUT."),
            {},
            printDatasets};
}

Command importCommand() {
    return {"import", Text::tr("Store a data set in the workspace, where it stays until you delete it."),
            importOptions(), importDataset};
}

Command appendCommand() {
    std::vector<Option> options = importOptions();
    options.insert(options.begin(), {"DATASET", Text::tr("The data set's number."), Option::Kind::Required});
    return {"append", Text::tr("Add the messages that a stored data set does not have yet."), options, appendRows};
}

} // namespace mps
