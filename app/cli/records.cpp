#include "app/cli/command.h"
#include "core/reports/numbers.h"

namespace mps {
namespace {

void printRecords(const Arguments& arguments, const std::vector<Record>& records) {
    TextTable table{{"number", "kind", "status", "created", "data", "name"}};
    for (const Record& record : records)
        table.rows.append(toJson(record));
    if (arguments.wantsJson())
        printJson(table.rows);
    else
        printTable(table);
}

} // namespace

QJsonObject toJson(const Record& record) {
    return {{"number", qint64{record.id}},
            {"kind", kindName(record.kind)},
            {"status", statusName(record.status)},
            {"created", toQt(record.created)},
            {"data", toQt(record.datasetName)},
            {"dataset", qint64{record.data.dataset}},
            {"rows", qint64{record.data.rows}},
            {"name", toQt(record.name)},
            {"note", toQt(record.note)}};
}

Command recordsCommand() {
    return {"records",
            Text::tr("List all runs, sweeps, spectral analyses and discoveries, oldest first."),
            {},
            [](const Arguments& arguments, Console&) {
                const std::vector<Record> records = arguments.workspace().records();
                printRecords(arguments, {records.rbegin(), records.rend()});
            }};
}

Command analysesCommand() {
    return {"analyses",
            Text::tr("List the stored spectral analyses and discoveries."),
            {},
            [](const Arguments& arguments, Console&) {
                std::vector<Record> records = arguments.workspace().records(RecordKind::Structure);
                std::ranges::copy(arguments.workspace().records(RecordKind::Discovery), std::back_inserter(records));
                printRecords(arguments, records);
            }};
}

} // namespace mps
