#include "ui/data/data_page.h"

#include "ui/widgets/bar_delegate.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/splitter.h"
#include "ui/widgets/table_model.h"

#include <QDateTime>
#include <QHeaderView>
#include <QTimeZone>

#include <numeric>

namespace mps {
namespace {

QString classesOf(const Labels& labels, int node) {
    QStringList names;
    for (const int label : labels.ofNode[node])
        names << toQt(labels.classes[label]);
    return names.join(", ");
}

QString formatTime(std::optional<double> time) {
    return time ? QDateTime::fromSecsSinceEpoch(static_cast<qint64>(*time), QTimeZone::UTC).toString("yyyy-MM-dd HH:mm")
                : QString();
}

} // namespace

DataPage::DataPage(Studio& studio)
    : studio_(studio), title_(plainLabel({}, TextStyle::Title)), summary_(plainLabel({}, TextStyle::Muted)),
      tabs_(new QTabWidget), rows_(new TableView("rows", tr("Rows"))),
      skipped_(new TableView("skipped", tr("Skipped rows"))), classes_(new TableView("classes", tr("Classes"))),
      classCard_(new Card({}, classes_)) {
    summary_->setObjectName("dataSummary");
    tabs_->addTab(rows_, {});
    tabs_->addTab(skipped_, {});
    tabs_->setDocumentMode(true);
    classes_->setItemDelegateForColumn(1, new BarDelegate(this));
    classes_->horizontalHeader()->setStretchLastSection(false);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(title_);
    layout->addWidget(summary_);
    layout->addWidget(rememberedSplitter("data", Qt::Horizontal, new Card({}, tabs_), 3, classCard_, 1), 1);
    connect(&studio, &Studio::datasetChanged, this, [this] { showDataset(studio_.data()->dataset); });
}

void DataPage::showDataset(const DatasetPointer& dataset) {
    const ImportReport& report = dataset->report;
    QStringList lines{tr("Rows read: %1 · imported: %2 · skipped: %3 · labelled: %4")
                          .arg(formatCount(report.read()), formatCount(report.imported),
                               formatCount(std::ssize(report.skipped)), formatCount(dataset->labels.labelledCount()))};
    for (const std::string& note : report.notes)
        lines << toQt(note);
    title_->setText(toQt(dataset->name));
    summary_->setText(lines.join(u'\n'));
    if (dataset->graph)
        showNodes(studio_.data());
    else
        showMessages(dataset);
    rows_->fitColumns(dataset->graph ? 300 : 170);
    showSkipped(dataset);
    showClasses(dataset);
}

void DataPage::showMessages(const DatasetPointer& dataset) {
    const Messages& messages = dataset->messages;
    std::vector<TableModel::Column> columns{{tr("Id"), [dataset](int row) { return toQt(dataset->messages[row].id); }}};
    if (std::ranges::any_of(messages, [](const Message& message) { return message.time.has_value(); }))
        columns.push_back({tr("Time (UTC)"), [dataset](int row) { return formatTime(dataset->messages[row].time); }});
    if (std::ranges::any_of(messages, [](const Message& message) { return !message.user.empty(); }))
        columns.push_back({tr("User"), [dataset](int row) { return toQt(dataset->messages[row].user); }});
    if (!dataset->labels.classes.empty())
        columns.push_back({tr("Event"), [dataset](int row) { return classesOf(dataset->labels, row); }});
    columns.push_back({tr("Text"), [dataset](int row) { return toQt(dataset->messages[row].text); }});
    rows_->table().reset(static_cast<int>(messages.size()), std::move(columns));
    tabs_->setTabText(0, tr("Messages"));
}

void DataPage::showNodes(const PreparedPointer& graph) {
    // The target type comes first, as it has the labels.
    std::vector<int> types(graph->schema.types.size());
    std::iota(types.begin(), types.end(), 0);
    std::ranges::stable_partition(types, [&](int type) { return type == graph->schema.target; });
    const auto locate = [graph, types](int row) {
        auto type = types.begin();
        for (; row >= graph->schema.types[*type].count; ++type)
            row -= graph->schema.types[*type].count;
        return std::pair(*type, row);
    };
    const auto typeOf = [graph, locate](int row) { return toQt(graph->schema.types[locate(row).first].name); };
    const auto classOf = [graph](int row) {
        return row < std::ssize(graph->dataset->labels.ofNode) ? classesOf(graph->dataset->labels, row) : QString();
    };
    const auto nameOf = [graph, locate](int row) {
        return toQt(graph->nodeName(locate(row).first, locate(row).second));
    };
    rows_->table().reset(static_cast<int>(graph->dataset->report.imported),
                         {{tr("Type"), typeOf}, {tr("Class"), classOf}, {tr("Name"), nameOf}});
    tabs_->setTabText(0, tr("Nodes"));
}

void DataPage::showSkipped(const DatasetPointer& dataset) {
    const auto count = static_cast<int>(dataset->report.skipped.size());
    skipped_->table().reset(
        count, {{tr("Line"), [dataset](int row) { return formatCount(dataset->report.skipped[row].line); }, true},
                {tr("Reason"), [dataset](int row) { return toQt(dataset->report.skipped[row].reason); }},
                {tr("Content"), [dataset](int row) { return toQt(dataset->report.skipped[row].content); }}});
    skipped_->fitColumns(320);
    tabs_->setTabText(1, tr("Skipped rows (%1)").arg(formatCount(count)));
    tabs_->setTabVisible(1, count > 0);
    tabs_->setCurrentIndex(0);
}

void DataPage::showClasses(const DatasetPointer& dataset) {
    const std::vector<int> sizes = dataset->labels.classSizes();
    std::vector<int> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater<>(), [&](int label) { return sizes[label]; });
    const auto bar = [order, sizes](int row, int role) {
        return role == barRole ? QVariant(static_cast<double>(sizes[order[row]]) / std::max(sizes[order[0]], 1))
                               : QVariant();
    };
    classes_->table().reset(
        static_cast<int>(order.size()),
        {{tr("Class"), [dataset, order](int row) { return toQt(dataset->labels.classes[order[row]]); }},
         {tr("Rows"), [order, sizes](int row) { return formatCount(sizes[order[row]]); }, true, {}, bar}});
    classes_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    classes_->setColumnWidth(1, 80);
    classCard_->setHeading(order.empty() ? tr("No labels. Training needs a column named “event”.")
                                         : tr("Classes: %1").arg(formatCount(std::ssize(order))));
}

} // namespace mps
