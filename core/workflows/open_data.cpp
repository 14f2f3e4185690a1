#include "core/workflows/open_data.h"

#include "core/base/text.h"
#include "core/import/cell_values.h"
#include "core/import/sample.h"
#include "core/io/files.h"
#include "core/io/formats/csv_writer.h"

#include <QJsonObject>

namespace mps {

DatasetPointer openData(const QStringList& paths, const ImportOptions& options, const Job& job, ImportPlan* plan) {
    return std::make_shared<const Dataset>(importData(readInput(paths, job), options, job, plan));
}

void exportSkippedRows(const ImportReport& report, const QString& path) {
    const auto text = QString::fromStdString;
    QJsonArray rows;
    for (const SkippedRow& row : report.skipped)
        rows.append(QJsonObject{{"file", text(row.file)},
                                {"line", qint64{row.line}},
                                {"reason", text(row.reason.shown())},
                                {"content", text(row.content)}});
    writeFileAtomically(path, toCsv({"file", "line", "reason", "content"}, rows));
}

DatasetPointer openSample() {
    SampleMessages sample = generateSample();
    std::vector<std::vector<std::string>> classNames;
    classNames.reserve(sample.events.size());
    for (const std::string& event : sample.events)
        classNames.push_back({event});
    return std::make_shared<const Dataset>(
        Dataset{.name = Text::mark("Sample (synthetic)"),
                .messages = std::move(sample.messages),
                .labels = labelsFromNames(classNames),
                .report = {std::ssize(classNames),
                           {},
                           {Text::tr("These messages, users, places and events are all made up.").note()}}});
}

} // namespace mps
