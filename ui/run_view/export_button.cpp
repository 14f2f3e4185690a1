#include "ui/run_view/export_button.h"

#include "core/figures/documents/export_run.h"
#include "core/io/format.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/save_dialog.h"

#include <QMenu>

namespace mps {

ExportButton::ExportButton(Session& session, std::function<int64_t()> shownRun)
    : QPushButton(tr("&Export")), session_(session), shownRun_(std::move(shownRun)) {
    setObjectName("export");
    setMenu(new QMenu(this));
    addExport("paths", tr("Ranked &paths…"), tableFilters());
    addExport("report", tr("&Report…"), {tr("HTML (*.html)"), tr("PDF (*.pdf)")});
    addExport("graph", tr("&Graph…"), {tr("GEXF (*.gexf)"), tr("GraphML (*.graphml)")});
    addExport("model", tr("The run, to &score with elsewhere…"), {tr("Run (*.mpsrun)")});
    menu()->addSeparator();
    realNames_ = menu()->addAction(tr("Keep real &names and whole messages in the next export"));
    realNames_->setCheckable(true);
    connect(realNames_, &QAction::triggered, this, &QPushButton::showMenu, Qt::QueuedConnection);
}

void ExportButton::addExport(const char* name, const QString& title, const QStringList& filters) {
    menu()
        ->addAction(title, this,
                    [this, name, filters] {
                        const int64_t run = shownRun_();
                        const UserNames names = realNames_->isChecked() ? UserNames::Real : UserNames::Replaced;
                        realNames_->setChecked(false);
                        const QString path = askWhereToSave(this, tr("Export run %1").arg(run),
                                                            QStringLiteral("run-%1-%2").arg(run).arg(name), filters);
                        session_.write(path, std::bind_front(exportRun, session_.workspace(), run, names, path));
                    })
        ->setObjectName(name);
}

} // namespace mps
