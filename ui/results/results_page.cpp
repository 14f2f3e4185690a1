#include "ui/results/results_page.h"

#include "core/io/format.h"
#include "core/workflows/runs/run_store.h"
#include "ui/results/confusion_tab.h"
#include "ui/results/curve_tab.h"
#include "ui/results/events_tab.h"
#include "ui/results/map_tab.h"
#include "ui/results/message_panel.h"
#include "ui/results/paths_tab.h"
#include "ui/results/scored_tab.h"
#include "ui/run_view/export_button.h"
#include "ui/run_view/run_view.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/open_dialog.h"
#include "ui/widgets/save_dialog.h"
#include "ui/widgets/splitter.h"

#include <QFileDialog>

namespace mps {

ResultsPage::ResultsPage(Session& session)
    : session_(session), runs_(new QComboBox), outcome_(plainLabel({}, TextStyle::Muted)),
      waiting_(plainLabel({}, TextStyle::Muted)), body_(new QStackedWidget), tabs_(new QTabWidget),
      scored_(new ScoredTab(session)), messages_(new MessagePanel) {
    addWidget(emptyState(tr("No results yet"), tr("Train a run, or drop a run's file here. This page then shows the "
                                                  "events that it found, and scores new messages.")));
    addWidget(makeContent());
    connect(&session, &Session::runsChanged, this, &ResultsPage::listRuns);
    connect(&session, &Session::workspaceChanged, this, [this] { wanted_ = loaded_ = 0; });
    connect(&session, &Session::resultsWanted, this, [this](qint64 run) {
        wanted_ = run;
        listRuns();
    });
    connect(&session.training(), &TrainingQueue::ended, this,
            [this](const RunRecord& run) { wanted_ = isVisible() ? wanted_ : run.summary.id; });
    connect(runs_, &QComboBox::activated, this, [this] { load(runs_->currentData().toLongLong()); });
    connect(&lister_, &JobRunner::failed, &session, &Session::failed);
    session.showProgressOf(loader_);
    connect(&loader_, &JobRunner::progressed, waiting_, &QLabel::setText);
    connect(&loader_, &JobRunner::failed, waiting_, &QLabel::setText);
    connect(&loader_, &JobRunner::busyChanged, this, [this](bool isBusy) {
        if (!isBusy && !results_)
            loaded_ = 0;
    });
}

QWidget* ResultsPage::makeContent() {
    runs_->setObjectName("shownRun");
    runs_->setAccessibleName(tr("Run"));
    runs_->setFont(scaledFont(font(), 1.1, true));
    runs_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    runs_->setMinimumContentsLength(24);
    outcome_->setObjectName("resultsOutcome");
    score_ = actionButton("scoreFile", tr("&Score a new file…"),
                          tr("Apply this run to messages that it has never seen."), [this] { chooseFileToScore(); });
    QPushButton* save = actionButton("saveOwnPredictions", tr("Pre&dictions…"),
                                     tr("Save the run's event and confidence for each of its own rows."), [this] {
                                         const QString path =
                                             results_
                                                 ? askWhereToSave(this, tr("Save the predictions"),
                                                                  QStringLiteral("run-%1-predictions").arg(loaded_),
                                                                  tableFilters(false))
                                                 : QString();
                                         session_.write(path, [results = results_, path](const Job& job) {
                                             exportPredictions(scoreOwnRows(results->rows.model, job), path, job);
                                         });
                                     });
    auto* header = new QHBoxLayout;
    header->addWidget(runs_);
    header->addLayout(rowOf({outcome_, score_, save,
                             new ExportButton(session_, [this] { return runs_->currentData().toLongLong(); })}),
                      1);
    waiting_->setAlignment(Qt::AlignCenter);
    body_->addWidget(waiting_);
    body_->addWidget(rememberedSplitter("results", Qt::Horizontal, makeTabs(), 1, messages_, 1));
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(header);
    layout->addWidget(body_, 1);
    return content;
}

QWidget* ResultsPage::makeTabs() {
    tabs_->setObjectName("resultTabs");
    tabs_->setDocumentMode(true);
    for (const auto& [view, title] :
         std::initializer_list<std::pair<ResultsTab*, QString>>{{new EventsTab, tr("Events")},
                                                                {new PathsTab, tr("Paths")},
                                                                {new ConfusionTab, tr("Confusion")},
                                                                {new MapTab, tr("Map")},
                                                                {new CurveTab, tr("More labels?")}}) {
        views_.push_back(view);
        tabs_->addTab(view, title);
        connect(view, &ResultsTab::rowsChosen, this, [this](const QString& heading, const std::vector<int>& rows) {
            if (results_)
                messages_->showRows(heading, {results_, &results_->rows}, rows, {results_, &results_->parts});
        });
    }
    tabs_->setTabVisible(tabs_->addTab(scored_, tr("New messages")), false);
    connect(scored_, &ScoredTab::rowsChosen, this, [this](const QString& heading, const std::vector<int>& rows) {
        messages_->showRows(heading, scored_->scored(), rows, nullptr);
    });
    return tabs_;
}

void ResultsPage::showEvent(QShowEvent*) {
    listRuns();
}

void ResultsPage::listRuns() {
    if (!isVisible())
        return;
    lister_.start([workspace = session_.workspace()](const Job&) { return storedRuns(workspace); },
                  [this](const std::vector<RunSummary>& runs) {
                      runs_->clear();
                      for (const RunSummary& run : runs)
                          if (run.scores)
                              runs_->addItem(runTitle(run), qint64{run.id});
                      setCurrentIndex(runs_->count() > 0 ? 1 : 0);
                      runs_->setCurrentIndex(std::max(runs_->findData(wanted_), 0));
                      if (runs_->count() > 0)
                          load(runs_->currentData().toLongLong());
                  });
}

void ResultsPage::load(qint64 run) {
    wanted_ = run;
    if (std::exchange(loaded_, run) == run)
        return;
    results_.reset();
    outcome_->clear();
    score_->setEnabled(false);
    body_->setCurrentIndex(0);
    loader_.start([workspace = session_.workspace(),
                   run](const Job& job) { return analyse(RunModel::load(workspace, run, job), job); },
                  std::bind_front(&ResultsPage::showResults, this));
}

void ResultsPage::showResults(const ResultsPointer& results) {
    results_ = results;
    const RunRecord& run = results->model().run();
    const MeasuredScores test = run.summary.scores.value_or(RunScores()).test;
    QString outcome = (run.summary.hasDiscoveredLabels ? tr("Agreement with predicted labels %1 on %2 rows")
                                                       : tr("Test micro F1 %1 on %2 rows"))
                          .arg(formatHeadline(test), formatCount(test.rows));
    const auto merit = [](const ReferenceScores& other) {
        return isPartOfRun(other.model) ? -1 : other.validation.microF1;
    };
    if (const auto best = std::ranges::max_element(run.references, {}, merit);
        best != run.references.end() && merit(*best) >= 0)
        outcome += tr(" · best baseline %1").arg(formatHeadline(best->test));
    outcome_->setText(outcome);
    score_->setEnabled(results->model().data()->pipeline != nullptr);
    scored_->showScored(nullptr);
    tabs_->setTabVisible(tabs_->indexOf(scored_), false);
    body_->setCurrentIndex(1);
    for (ResultsTab* view : views_)
        view->setResults(results);
}

void ResultsPage::chooseFileToScore() {
    const QStringList paths = askWhatToOpen(this, tr("Choose messages to score"));
    if (paths.isEmpty())
        return;
    session_.open(paths, {}, [this, asked = results_](const DatasetPointer& dataset) {
        session_.newRunner().start(
            [asked, dataset](const Job& job) {
                return std::make_shared<const ScoredRows>(scoreNewMessages(asked->rows.model, dataset, job));
            },
            [this, asked](const std::shared_ptr<const ScoredRows>& scored) {
                if (asked != results_)
                    return;
                scored_->showScored(scored);
                tabs_->setTabVisible(tabs_->indexOf(scored_), true);
                tabs_->setCurrentWidget(scored_);
            });
    });
}

} // namespace mps
