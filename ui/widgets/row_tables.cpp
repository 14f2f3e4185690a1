#include "ui/widgets/row_tables.h"

#include "core/data/graph/graph.h"
#include "ui/widgets/labels.h"

#include <QCoreApplication>

namespace mps {
namespace {

struct RowTables {
    Q_DECLARE_TR_FUNCTIONS(RowTables)
};

} // namespace

QString classesOf(const Labels& labels, int row) {
    QStringList names;
    for (const int label : labels.ofNode[row])
        names << toQt(labels.classes[label]);
    return names.join(", ");
}

std::vector<TableModel::Column> rowColumns(const DatasetPointer& dataset, const RowList& rows) {
    std::vector<TableModel::Column> columns;
    const auto add = [&](const QString& title, const std::function<QString(const Dataset&, int)>& textOf) {
        columns.push_back(
            {title, [dataset, rows, textOf](int row) { return textOf(*dataset, rows ? (*rows)[row] : row); }});
    };
    const auto addField = [&](const QString& title, const std::function<QString(const Message&)>& textOf,
                              const std::function<bool(const Message&)>& isFilled) {
        if (std::ranges::any_of(dataset->messages, isFilled))
            add(title, [textOf](const Dataset& data, int row) { return textOf(data.messages[row]); });
    };
    const auto addText = [&](const QString& title, std::string Message::* field) {
        addField(
            title, [field](const Message& message) { return toQt(message.*field); },
            [field](const Message& message) { return !(message.*field).empty(); });
    };
    addText(RowTables::tr("Id"), &Message::id);
    addField(
        RowTables::tr("Time (UTC)"), [](const Message& message) { return formatTime(message.time); },
        [](const Message& message) { return message.time.has_value(); });
    addText(RowTables::tr("User"), &Message::user);
    if (!dataset->labels.classes.empty())
        add(dataset->graph ? RowTables::tr("Class") : RowTables::tr("Event"),
            [](const Dataset& data, int row) { return classesOf(data.labels, row); });
    addText(RowTables::tr("Text"), &Message::text);
    if (dataset->graph)
        add(RowTables::tr("Name"),
            [](const Dataset& data, int row) { return toQt(data.graph->nodeNames(data.graph->schema().target)[row]); });
    return columns;
}

void showSkippedRows(TableView& view, const DatasetPointer& dataset) {
    const auto field = [dataset](std::string SkippedRow::* member) {
        return [dataset, member](int row) { return toQt(dataset->report.skipped[row].*member); };
    };
    view.table().reset(
        static_cast<int>(dataset->report.skipped.size()),
        {{RowTables::tr("File"), field(&SkippedRow::file)},
         {RowTables::tr("Line"), [dataset](int row) { return formatCount(dataset->report.skipped[row].line); }, true},
         {RowTables::tr("Reason"), [dataset](int row) { return toQt(dataset->report.skipped[row].reason.shown()); }},
         {RowTables::tr("Content"), field(&SkippedRow::content)}});
    view.fitColumns(280);
}

} // namespace mps
