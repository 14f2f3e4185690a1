#include "ui/run_view/export_button.h"

#include "core/workflows/export_ranking.h"
#include "ui/widgets/labels.h"

#include <QFileDialog>
#include <QSettings>

namespace mps {

ExportButton::ExportButton(Studio& studio, const RunView& view)
    : QPushButton(tr("&Export…")), studio_(studio), view_(view) {
    setObjectName("export");
    setToolTip(plainToolTip(tr("Save the ranked meta-paths as CSV or JSON.")));
    connect(this, &QPushButton::clicked, this, &ExportButton::exportRun);
    connect(&writer_, &JobRunner::failed, &studio, &Studio::failed);
}

void ExportButton::exportRun() {
    const RunRecord run = view_.run();
    const QString json = tr("JSON, with scores and settings (*.json)");
    QFileDialog dialog(this, tr("Export the ranked meta-paths"), QSettings().value("exportFolder").toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({tr("CSV (*.csv)"), json});
    dialog.setDefaultSuffix("csv");
    dialog.selectFile(QStringLiteral("run-%1-paths.csv").arg(run.summary.id));
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter == json ? "json" : "csv"); });
    if (dialog.exec() != QDialog::Accepted)
        return;
    QString path = dialog.selectedFiles().first();
    QSettings().setValue("exportFolder", QFileInfo(path).path());
    writer_.start(
        [run, path](const Job&) {
            exportRanking(run, path);
            return path;
        },
        [this](const QString& written) {
            Q_EMIT studio_.succeeded(tr("Exported the ranking to %1").arg(QDir::toNativeSeparators(written)));
        });
}

} // namespace mps
