#include "ui/runs/runs_page.h"

#include "core/workflows/runs/run_store.h"
#include "ui/run_view/export_button.h"
#include "ui/run_view/run_view.h"
#include "ui/runs/compare_view.h"
#include "ui/runs/run_list.h"
#include "ui/widgets/card.h"
#include "ui/widgets/confirm.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>

#include <ranges>

namespace mps {
namespace {

constexpr size_t comparedAtMost = 40;

} // namespace

RunsPage::RunsPage(Session& session)
    : session_(session), training_(session.training()), list_(new RunList),
      workspace_(plainLabel({}, TextStyle::Muted)), title_(plainLabel({}, TextStyle::Title)),
      outcome_(plainLabel({}, TextStyle::Muted)), view_(new RunView(session)), comparison_(new CompareView),
      details_(new QStackedWidget), export_(new ExportButton(session, [this] { return view_->run().summary.id; })) {
    setObjectName("runsPage");
    details_->addWidget(emptyState(tr("No run is chosen"),
                                   tr("Choose a run to see it, or several with Ctrl or Shift to compare them.")));
    details_->addWidget(makeRunPanel());
    details_->addWidget(comparison_);
    auto* content = new QWidget;
    auto* layout = new QHBoxLayout(content);
    layout->setSpacing(12);
    layout->addWidget(makeListPanel());
    layout->addWidget(details_, 1);
    addWidget(emptyState(
        tr("No runs yet"),
        tr("Each run that you start, here or on the command line, is kept in the workspace and listed on this page.")));
    addWidget(content);

    connect(list_, &RunList::choiceChanged, this, &RunsPage::loadChosen);
    connect(&session, &Session::runsChanged, this, &RunsPage::reload);
    connect(&session, &Session::workspaceChanged, this, [this] {
        list_->setRuns({});
        setCurrentIndex(0);
        reload();
    });
    connect(&lister_, &JobRunner::failed, &session, &Session::failed);
    connect(&loader_, &JobRunner::failed, &session, &Session::failed);
}

QWidget* RunsPage::makeListPanel() {
    auto* filter = new QLineEdit;
    filter->setObjectName("runFilter");
    filter->setPlaceholderText(tr("Filter"));
    filter->setAccessibleName(tr("Filter"));
    filter->setToolTip(
        plainToolTip(tr("Words of a run's name, note, data or status, or a setting such as gamma=0.9.")));
    filter->setClearButtonEnabled(true);
    auto* order = new QComboBox;
    order->setObjectName("runOrder");
    order->setAccessibleName(tr("Order"));
    order->addItems({tr("Newest"), tr("Oldest"), tr("Best validation"), tr("By name")});
    const auto arrange = [this, filter, order] {
        list_->arrange(filter->text(), static_cast<RunList::Order>(order->currentIndex()));
    };
    connect(filter, &QLineEdit::textChanged, this, arrange);
    connect(order, &QComboBox::activated, this, arrange);
    annotate_ =
        actionButton("annotate", tr("&Name…"), tr("Give the run a name and a note (F2)."), [this] { annotate(); });
    QPushButton* remove =
        actionButton("deleteRuns", tr("&Delete…"), tr("Delete the chosen runs."), [this] { deleteChosen(); });
    new QShortcut(Qt::Key_F2, list_, annotate_, &QPushButton::click, Qt::WidgetShortcut);
    new QShortcut(QKeySequence::Delete, list_, remove, &QPushButton::click, Qt::WidgetShortcut);

    auto* card = new Card;
    card->body()->setContentsMargins(6, 6, 6, 6);
    card->body()->addLayout(rowOf({filter, order}));
    card->body()->addWidget(list_, 1);
    card->body()->addWidget(plainLabel(tr("Ctrl-click runs to compare them."), TextStyle::Muted));
    card->body()->addLayout(rowOf({workspace_, annotate_, remove}));
    card->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 41);
    return card;
}

QWidget* RunsPage::makeRunPanel() {
    const auto withRun = [this](const std::function<void(const RunSummary&)>& use) {
        return [this, use] { use(view_->run().summary); };
    };
    resume_ = actionButton("resume", tr("&Resume"), tr("Go on from the last checkpoint."),
                           withRun(std::bind_front(&TrainingQueue::resume, &training_)));
    results_ = actionButton("results", tr("Res&ults"), tr("See how good this run is, and what it has learnt."),
                            withRun([this](const RunSummary& run) { Q_EMIT session_.resultsWanted(run.id); }));
    QPushButton* again =
        actionButton("again", tr("Run &again"), tr("Replay this run, with all that was steered in it."),
                     withRun(std::bind_front(&TrainingQueue::replay, &training_)));
    QPushButton* reuse =
        actionButton("reuse", tr("&Open in Train"),
                     tr("Take this run's data and settings for the next run. The original file is not needed."),
                     withRun(std::bind_front(&Session::openStored, &session_)));
    title_->setObjectName("runTitle");
    return runPanel(title_, {resume_, results_, again, reuse, export_}, {outcome_}, view_);
}

void RunsPage::showEvent(QShowEvent*) {
    reload();
}

void RunsPage::reload() {
    if (!isVisible())
        return;
    workspace_->setText(QFileInfo(session_.workspace().path()).fileName());
    workspace_->setToolTip(plainToolTip(QDir::toNativeSeparators(session_.workspace().path())));
    lister_.start([workspace = session_.workspace()](const Job&) { return storedRuns(workspace); },
                  [this](const std::vector<RunSummary>& runs) {
                      setCurrentIndex(runs.empty() ? 0 : 1);
                      list_->setRuns(runs);
                  });
}

void RunsPage::loadChosen() {
    loader_.start(
        [workspace = session_.workspace(), ids = list_->chosen()](const Job& job) {
            std::vector<RunRecord> runs;
            for (const int64_t id : ids | std::views::take(comparedAtMost)) {
                job.throwIfStopped();
                runs.push_back(storedRun(workspace, id));
            }
            return runs;
        },
        std::bind_front(&RunsPage::showRuns, this));
}

void RunsPage::showRuns(const std::vector<RunRecord>& runs) {
    details_->setCurrentIndex(static_cast<int>(std::min<size_t>(runs.size(), 2)));
    annotate_->setEnabled(runs.size() == 1);
    if (runs.size() > 1)
        comparison_->showRuns(runs);
    if (runs.size() != 1)
        return;
    const RunRecord& run = runs.front();
    title_->setText(runTitle(run.summary));
    outcome_->setText((run.summary.name.empty() ? "" : toQt(run.summary.datasetName) + " · ") + runOutcome(run));
    resume_->setHidden(run.summary.status != RecordStatus::Interrupted);
    for (QPushButton* button : {results_, export_})
        button->setEnabled(!run.ranking.empty());
    view_->showRun(run);
}

void RunsPage::change(const std::function<void()>& work) {
    session_.newRunner().start(
        [work](const Job&) {
            work();
            return true;
        },
        [this](bool) { Q_EMIT session_.runsChanged(); });
}

void RunsPage::annotate() {
    const RunSummary run = view_->run().summary;
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Run %1").arg(run.id));
    auto* name = new QLineEdit(toQt(run.name));
    name->setObjectName("runName");
    name->setMaxLength(120);
    auto* note = new QPlainTextEdit(toQt(run.note));
    note->setObjectName("runNote");
    note->setTabChangesFocus(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(dialog);
    form->addRow(tr("&Name"), name);
    form->addRow(tr("N&ote"), note);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, name, note, id = run.id] {
        change(std::bind_front(&Workspace::annotate, session_.workspace(), RecordKey{RecordKind::Run, id},
                               name->text().trimmed().toStdString(), note->toPlainText().trimmed().toStdString()));
    });
    dialog->resize(480, 260);
    dialog->open();
}

void RunsPage::deleteChosen() {
    const std::vector<int64_t> ids = list_->chosen();
    if (ids.empty())
        return;
    const QString which = ids.size() == 1 ? tr("Delete run %1?").arg(ids.front())
                                          : tr("Delete these %Ln run(s)?", nullptr, static_cast<int>(ids.size()));
    std::vector<RecordKey> keys;
    std::ranges::transform(ids, std::back_inserter(keys), [](int64_t id) { return RecordKey{RecordKind::Run, id}; });
    confirmDeletion(this, tr("%1 The workspace's copy of any data that no other run uses goes too.").arg(which),
                    [this, keys] { change(std::bind_front(&Workspace::remove, session_.workspace(), keys)); });
}

} // namespace mps
