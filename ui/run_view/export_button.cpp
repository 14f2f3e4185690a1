#include "ui/run_view/export_button.h"

#include "core/workflows/export_ranking.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/save_dialog.h"

namespace mps {

ExportButton::ExportButton(Studio& studio, const RunView& view)
    : QPushButton(tr("&Export…")), studio_(studio), view_(view) {
    setObjectName("export");
    setToolTip(plainToolTip(tr("Save the ranked meta-paths as CSV or JSON.")));
    connect(this, &QPushButton::clicked, this, &ExportButton::exportRun);
}

void ExportButton::exportRun() {
    const RunRecord run = view_.run();
    const QString path =
        askWhereToSave(this, tr("Export the ranked meta-paths"), QStringLiteral("run-%1-paths").arg(run.summary.id),
                       {tr("CSV (*.csv)"), tr("JSON, with scores and settings (*.json)")});
    studio_.write(path, [run, path](const Job&) { exportRanking(run, path); });
}

} // namespace mps
