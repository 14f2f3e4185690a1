#include "ui/run_view/export_button.h"

#include "core/figures/documents/export_run.h"
#include "core/io/format.h"
#include "core/workflows/learnt/run_vectors.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/save_dialog.h"

#include <QMenu>

namespace mps {

ExportButton::ExportButton(Session& session, std::function<int64_t()> shownRun)
    : QPushButton(tr("&Export")), session_(session), shownRun_(std::move(shownRun)) {
    setObjectName("export");
    setMenu(new QMenu(this));
    addExport(*menu(), "paths", tr("Ranked &paths…"), tableFilters(), exportRun);
    addExport(*menu(), "tables", tr("&Tables for a paper…"), {latexFormat().filter()}, exportRun);
    addExport(*menu(), "report", tr("&Report…"), {tr("HTML (*.html)"), tr("PDF (*.pdf)")}, exportRun);
    addExport(*menu(), "graph", tr("&Graph…"), {tr("GEXF (*.gexf)"), tr("GraphML (*.graphml)")}, exportRun);
    addExport(*menu(), "model", tr("The run, to &score with elsewhere…"), {tr("Run (*.mpsrun)")}, exportRun);
    QMenu* learnt = menu()->addMenu(tr("What it has &learnt"));
    for (const auto& [name, title, what] :
         {std::tuple{"probabilities", tr("Every class's &probability…"), Learnt::Probabilities},
          {"embedding", tr("The &embedding…"), Learnt::Embedding},
          {"features", tr("Each path's &features…"), Learnt::PathFeatures},
          {"split", tr("The &split…"), Learnt::Split}})
        addExport(
            *learnt, name, title, NodeTable::filters(),
            [what](const Workspace& workspace, int64_t run, UserNames names, const QString& path, const Job& job) {
                exportLearnt(LearntModel::load(workspace, run, job), {.what = what, .names = names}, path, job);
            });
    menu()->addSeparator();
    realNames_ = menu()->addAction(tr("Keep real &names and whole messages in the next export"));
    realNames_->setCheckable(true);
    connect(realNames_, &QAction::triggered, this, &QPushButton::showMenu, Qt::QueuedConnection);
}

void ExportButton::addExport(QMenu& within, const char* name, const QString& title, const QStringList& filters,
                             const Writer& write) {
    within
        .addAction(title, this,
                   [this, name, filters, write] {
                       const int64_t run = shownRun_();
                       const UserNames names = realNames_->isChecked() ? UserNames::Real : UserNames::Replaced;
                       realNames_->setChecked(false);
                       const QString path = askWhereToSave(this, tr("Export run %1").arg(run),
                                                           QStringLiteral("run-%1-%2").arg(run).arg(name), filters);
                       session_.write(path, std::bind_front(write, session_.workspace(), run, names, path));
                   })
        ->setObjectName(name);
}

} // namespace mps
