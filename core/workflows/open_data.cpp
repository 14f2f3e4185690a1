#include "core/workflows/open_data.h"

#include "core/base/memory.h"
#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/import/cell_values.h"
#include "core/import/sample.h"
#include "core/io/files.h"
#include "core/io/format.h"

#include <QJsonObject>

namespace mps {

DatasetPointer openData(const QStringList& paths, const ImportOptions& options, const Job& job, ImportPlan* plan) {
    auto dataset = std::make_shared<const Dataset>(importData(readInput(paths, job), options, job, plan));
    releaseFreedMemory();
    return dataset;
}

DatasetPointer openStoredData(const Workspace& workspace, int64_t id, const std::string& labelColumn) {
    const DatasetSummary summary = workspace.dataset(id);
    const auto isNamed = [&](const std::string& name) { return fold(name) == fold(labelColumn); };
    const auto stored = std::ranges::find_if(summary.labels, isNamed, &DatasetSummary::LabelColumn::name);
    if (labelColumn.empty() || stored != summary.labels.end())
        return workspace.load({id, summary.rows, labelColumn.empty() ? summary.latest().labels : stored->id});
    Dataset dataset = *workspace.load(summary.latest());
    const std::vector<FileColumn>& columns = dataset.messages.fileColumns();
    const auto column = std::ranges::find_if(columns, isNamed, &FileColumn::name);
    if (column == columns.end() && labelColumn != "none")
        throw InputError(
            Text::tr("Data set {0} has no labels and no column called {1}.").with(id, quotedExcerpt(labelColumn)));
    LabelCollector labels;
    for (size_t row = 0; row < dataset.size(); ++row)
        labels.addRow(column == columns.end()
                          ? Cells()
                          : splitList(cellOf(dataset.messages.cell(row, column - columns.begin())), "|"));
    std::vector<Part> parts = std::move(dataset.labels.givenParts);
    dataset.labels = labels.finish();
    dataset.labels.givenParts = std::move(parts);
    dataset.labelColumn = column == columns.end() ? labelColumn : column->name;
    return std::make_shared<const Dataset>(std::move(dataset));
}

void exportSkippedRows(const ImportReport& report, const QString& path) {
    const auto text = QString::fromStdString;
    QJsonArray rows;
    for (const SkippedRow& row : report.skipped)
        rows.append(QJsonObject{{"file", text(row.file)},
                                {"line", qint64{row.line}},
                                {"reason", text(row.reason.shown())},
                                {"content", text(row.content)}});
    writeFileAtomically(path, csvFormat().write({{"file", "line", "reason", "content"}, rows}));
}

DatasetPointer openSample() {
    const SampleMessages sample = generateSample();
    LabelCollector labels;
    for (const std::string& event : sample.events)
        labels.addRow({event});
    return std::make_shared<const Dataset>(
        Dataset{.name = Text::mark("Sample (synthetic)"),
                .messages = Messages(sample.messages),
                .labels = labels.finish(),
                .report = {std::ssize(sample.events),
                           {},
                           {Text::tr("These messages, users, places and events are all made up.").note()}}});
}

} // namespace mps
