#include "core/workflows/open_data.h"

#include "core/base/memory.h"
#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/import/cell_values.h"
#include "core/import/relabelling.h"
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
    if (labelColumn.empty() || stored == summary.labels.begin())
        return workspace.load(summary.latest());
    // Only the usual label column grows with the rows, so another is read from the file's column again.
    DatasetPointer dataset =
        workspace.load({id, summary.rows, stored == summary.labels.end() ? summary.latest().labels : stored->id});
    if (stored != summary.labels.end() && (stored->isDiscovered || !fileColumnNamed(*dataset, labelColumn)))
        return dataset;
    if (!fileColumnNamed(*dataset, labelColumn) && labelColumn != "none") {
        NameIndex names;
        for (const DatasetSummary::LabelColumn& column : summary.labels)
            names.add(column.name);
        for (const FileColumn& column : dataset->messages.fileColumns())
            names.add(column.name);
        throw InputError(Text::tr("Data set {0} cannot take its labels from {1}. Choose one of: {2}.")
                             .with(id, quotedExcerpt(labelColumn), quotedExcerpt(join(names.names(), ", "), 400)));
    }
    return std::make_shared<const Dataset>(withLabelsFrom(*dataset, labelColumn));
}

void requireMessages(const Dataset& dataset) {
    if (dataset.graph)
        throw InputError(Text::tr("{0} is a graph, and this needs messages.").with(dataset.name));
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
    return std::make_shared<const Dataset>(generateSample());
}

} // namespace mps
