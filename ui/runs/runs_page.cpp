#include "ui/runs/runs_page.h"

#include "core/workflows/stored_runs.h"
#include "ui/run_view/export_button.h"
#include "ui/runs/run_list.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"

#include <QDir>
#include <QFileInfo>

namespace mps {

RunsPage::RunsPage(Studio& studio, TrainingSession& session)
    : studio_(studio), session_(session), list_(new RunList), workspace_(plainLabel({}, TextStyle::Muted)),
      title_(plainLabel({}, TextStyle::Title)), outcome_(plainLabel({}, TextStyle::Muted)), view_(new RunView),
      resume_(new QPushButton(tr("&Resume"))), export_(new ExportButton(studio, *view_)), runPanel_(makeRunPanel()) {
    setObjectName("runsPage");
    auto* listCard = new Card({}, list_);
    listCard->body()->setContentsMargins(4, 4, 4, 6);
    listCard->body()->addWidget(workspace_);
    listCard->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 36);
    workspace_->setIndent(8);
    auto* content = new QWidget;
    auto* layout = new QHBoxLayout(content);
    layout->setSpacing(12);
    layout->addWidget(listCard);
    layout->addWidget(runPanel_, 1);
    layout->addStretch();
    runPanel_->hide();
    addWidget(emptyState(
        tr("No runs yet"),
        tr("Each run that you start, here or on the command line, is kept in the workspace and listed on this page.")));
    addWidget(content);

    connect(list_, &RunList::choiceChanged, this, &RunsPage::loadChosen);
    connect(&studio, &Studio::runsChanged, this, &RunsPage::reload);
    connect(&studio, &Studio::workspaceChanged, this, [this] {
        list_->setRuns({});
        setCurrentIndex(0);
        reload();
    });
    connect(&lister_, &JobRunner::failed, &studio, &Studio::failed);
    connect(&loader_, &JobRunner::failed, &studio, &Studio::failed);
}

QWidget* RunsPage::makeRunPanel() {
    auto* reuse = new QPushButton(tr("&Open in Train"));
    reuse->setObjectName("reuse");
    reuse->setToolTip(
        plainToolTip(tr("Take this run's data and settings for the next run. The original file is not needed.")));
    resume_->setObjectName("resume");
    resume_->setToolTip(plainToolTip(tr("Go on from the last checkpoint.")));
    title_->setObjectName("runTitle");
    connect(reuse, &QPushButton::clicked, this, [this] { studio_.openStored(view_->run().summary); });
    connect(resume_, &QPushButton::clicked, this, [this] { session_.resume(view_->run().summary); });
    connect(&session_, &TrainingSession::stateChanged, this,
            [this] { resume_->setEnabled(session_.state() == TrainingSession::State::Idle); });
    return runPanel(title_, {resume_, reuse, export_}, {outcome_}, view_);
}

void RunsPage::showEvent(QShowEvent*) {
    reload();
}

void RunsPage::reload() {
    if (!isVisible())
        return;
    workspace_->setText(QFileInfo(studio_.workspace()).fileName());
    workspace_->setToolTip(plainToolTip(QDir::toNativeSeparators(studio_.workspace())));
    lister_.start([workspace = studio_.workspace()](const Job&) { return storedRuns(workspace); },
                  [this](const std::vector<RunSummary>& runs) {
                      setCurrentIndex(runs.empty() ? 0 : 1);
                      list_->setRuns(runs);
                  });
}

void RunsPage::loadChosen() {
    const RunSummary* chosen = list_->chosen();
    if (!chosen) {
        runPanel_->hide();
        return;
    }
    loader_.start([workspace = studio_.workspace(), id = chosen->id](const Job&) { return storedRun(workspace, id); },
                  [this](const RunRecord& run) { showRun(run); });
}

void RunsPage::showRun(const RunRecord& run) {
    title_->setText(runTitle(run.summary));
    outcome_->setText(runOutcome(run));
    resume_->setHidden(run.summary.status != RunStatus::Interrupted);
    export_->setEnabled(!run.ranking.empty());
    view_->showRun(run);
    runPanel_->show();
}

} // namespace mps
