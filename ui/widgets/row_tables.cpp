#include "ui/widgets/row_tables.h"

#include "core/data/graph/graph.h"
#include "core/workflows/label_words.h"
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

std::vector<TableModel::Column> rowColumns(const DatasetPointer& dataset, const RowList& rows, bool withFileColumns) {
    std::vector<TableModel::Column> columns;
    const auto add = [&](const QString& title, const std::function<QString(const Dataset&, int)>& textOf) {
        columns.push_back(
            {title, [dataset, rows, textOf](int row) { return textOf(*dataset, rows ? (*rows)[row] : row); }});
    };
    const Messages& messages = dataset->messages;
    const auto addText = [&](const QString& title, MessageBatch::TextField field) {
        if (messages.has(field))
            add(title,
                [field](const Dataset& data, int row) { return QString::fromUtf8(data.messages.text(field, row)); });
    };
    addText(RowTables::tr("Id"), MessageBatch::Id);
    if (messages.hasTimes())
        add(RowTables::tr("Time (UTC)"),
            [](const Dataset& data, int row) { return formatTime(data.messages.time(row)); });
    addText(RowTables::tr("User"), MessageBatch::User);
    if (!dataset->labels.classes.empty())
        add(LabelWords::of(*dataset).one, [](const Dataset& data, int row) { return classesOf(data.labels, row); });
    addText(RowTables::tr("Text"), MessageBatch::Text);
    for (size_t column = 0; withFileColumns && column < messages.fileColumns().size(); ++column)
        if (const FileColumn& own = messages.fileColumns()[column]; own.name != dataset->labelColumn)
            add(toQt(own.name),
                [column](const Dataset& data, int row) { return toQt(cellOf(data.messages.cell(row, column))); });
    if (dataset->graph)
        add(RowTables::tr("Name"),
            [](const Dataset& data, int row) { return toQt(data.graph->nodeNames(data.graph->schema().target)[row]); });
    return columns;
}

void fitRowColumns(TableView& view, const Dataset& dataset) {
    constexpr int widthOfText = 420;
    view.fitColumns(dataset.graph ? 300 : 170);
    for (int column = 0; column + 1 < view.model()->columnCount(); ++column)
        if (view.model()->headerData(column, Qt::Horizontal) == RowTables::tr("Text"))
            view.setColumnWidth(column, widthOfText);
}

QWidget* wholeTextOf(TableView& list) {
    QLabel* whole = plainLabel();
    whole->setFixedHeight(3 * list.fontMetrics().lineSpacing());
    whole->setAlignment(Qt::AlignTop);
    whole->setTextInteractionFlags(Qt::TextSelectableByMouse);
    list.onRowChosen([&list, whole](int row) { whole->setText(list.table().index(row, 0).data().toString()); });
    QObject::connect(&list.table(), &QAbstractItemModel::modelReset, whole, &QLabel::clear);
    QObject::connect(&list.table(), &QAbstractItemModel::rowsRemoved, whole, &QLabel::clear);
    return whole;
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
