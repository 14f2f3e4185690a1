#include "ui/shell/workbench.h"

#include "ui/charts/chart.h"
#include "ui/data/data_page.h"
#include "ui/discover/discover_page.h"
#include "ui/overview/overview_page.h"
#include "ui/results/results_page.h"
#include "ui/runs/runs_page.h"
#include "ui/schema/schema_page.h"
#include "ui/selection/search_box.h"
#include "ui/selection/selection_bar.h"
#include "ui/session/selector.h"
#include "ui/shell/banner.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/start_page.h"
#include "ui/structure/structure_page.h"
#include "ui/sweeps/sweeps_page.h"
#include "ui/teach/categories_page.h"
#include "ui/teach/label_page.h"
#include "ui/train/train_page.h"
#include "ui/widgets/card.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QToolButton>

namespace mps {
namespace {

/// A plain stack wraps the text of all its pages again whenever anything in the window moves.
class PageStack : public QStackedWidget {
public:
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

} // namespace

Workbench::Workbench(Session& session)
    : session_(session), banner_(new Banner), sidebar_(new Sidebar), question_(plainLabel({}, TextStyle::Heading)),
      start_(new StartPage), stack_(new PageStack) {
    listPages();
    for (int page = 0; page < std::ssize(infos_); ++page)
        stack_->addWidget(makePage(static_cast<Page>(page)));
    question_->setObjectName("question");
    auto* help = new QToolButton;
    help->setObjectName("help");
    help->setText(tr("Help (F1)"));
    help->setIcon(iconNamed("help-circle-outline"));
    help->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    help->setAutoRaise(true);
    auto* search = new SearchBox(session);
    search->hide();
    for (const auto signal : {&Session::previewChanged, &Session::datasetChanged})
        connect(&session, signal, search, [this, search] {
            search->setVisible(session_.data() || session_.preview());
            search->setEnabled(!session_.preview());
        });
    connect(help, &QToolButton::clicked, this, &Workbench::helpWanted);
    QLayout* bar = rowOf({question_, search, help});
    bar->setContentsMargins(10, 4, 8, 0);
    bar->setSpacing(6);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(sidebar_, 0, 0, 4, 1);
    layout->addWidget(banner_, 0, 1);
    layout->addLayout(bar, 1, 1);
    auto* selection = new SelectionBar(session);
    layout->addWidget(selection, 2, 1);
    layout->addWidget(stack_, 3, 1);
    layout->setRowStretch(3, 1);
    for (const Chart* chart : findChildren<Chart*>())
        connect(
            chart, &Chart::writeWanted, this,
            [this](const QString& path, const std::function<void(const Job&)>& work) { session_.write(path, work); });

    connect(sidebar_, &QListWidget::currentRowChanged, this, [this](int row) {
        stack_->setCurrentIndex(row);
        question_->setText(infos_.at(row).answers);
        banner_->hide();
        session_.selector().setGraphWanted(page() == Page::Schema || page() == Page::Train);
    });
    followSession();
    followOpening();
    sidebar_->setCurrentRow(0);
}

QWidget* Workbench::makePage(Page page) {
    switch (page) {
    case Page::Overview:
        return overview_ = new OverviewPage(session_, start_);
    case Page::Events:
        return new DiscoverPage(session_);
    case Page::Rows:
        return untilOpen(tr("Nothing is open yet"), new DataPage(session_));
    case Page::Categories:
        return new CategoriesPage(session_);
    case Page::Label:
        return new LabelPage(session_);
    case Page::Schema:
        return untilOpen(tr("No graph yet"), new SchemaPage(session_));
    case Page::Train:
        return untilOpen(tr("Nothing to train on yet"), new TrainPage(session_));
    case Page::Results:
        return new ResultsPage(session_);
    case Page::Structure:
        return new StructurePage(session_);
    case Page::Runs:
        return new RunsPage(session_);
    case Page::Sweeps:
        break;
    }
    return new SweepsPage(session_);
}

QWidget* Workbench::untilOpen(const QString& title, QWidget* page) {
    auto* both = new PageStack;
    both->addWidget(emptyState(title, tr("Drop a file on the window, or try the sample on the Overview page.")));
    both->addWidget(page);
    const auto reveal = [both] { both->setCurrentIndex(1); };
    connect(&session_, &Session::datasetChanged, both, reveal);
    if (qobject_cast<DataPage*>(page))
        connect(&session_, &Session::previewChanged, both,
                [this, both] { both->setCurrentIndex(session_.preview() || session_.data() ? 1 : 0); });
    if (qobject_cast<TrainPage*>(page))
        connect(&session_.training(), &TrainingQueue::began, both, reveal);
    return both;
}

void Workbench::followSession() {
    const auto leadsTo = [this](Page page) { return [this, page] { goTo(page); }; };
    connect(start_, &StartPage::publicDataRequested, &session_, &Session::openPublicData);
    connect(start_, &StartPage::sampleRequested, &session_, &Session::openSample);
    connect(start_, &StartPage::fileChosen, this, [this](const QString& path) { session_.open({path}); });
    connect(start_, &StartPage::datasetChosen, this, [this](qint64 id) { session_.openDataset(id); });
    connect(&session_, &Session::storedDatasetsChanged, this,
            [this] { start_->showDatasets(session_.storedDatasets()); });
    connect(&session_, &Session::fileOpened, start_, &StartPage::addRecentFile);

    connect(&session_, &Session::failed, banner_, &Banner::showError);
    connect(&session_, &Session::succeeded, banner_, &QWidget::hide);
    connect(&session_.selector(), &Selector::selectionChosen, banner_, &QWidget::hide);
    connect(&session_.training(), &TrainingQueue::startedByUser, banner_, &QWidget::hide);
    connect(&session_.loader(), &JobRunner::busyChanged, this, [this](bool isBusy) {
        if (isBusy)
            banner_->hide();
    });

    connect(&session_, &Session::targetChosen, this, leadsTo(Page::Schema));
    connect(&session_, &Session::rowsWanted, this, leadsTo(Page::Rows));
    connect(&session_, &Session::openedForTraining, this, leadsTo(Page::Train));
    connect(&session_, &Session::resultsWanted, this, leadsTo(Page::Results));
    connect(&session_.training(), &TrainingQueue::startedByUser, this, leadsTo(Page::Train));
    connect(overview_, &OverviewPage::labellingWanted, this, leadsTo(Page::Label));
}

void Workbench::followOpening() {
    for (const auto signal : {&Session::previewChanged, &Session::datasetChanged}) {
        connect(&session_, signal, this, [this] {
            listPages();
            const DatasetPointer shown = session_.shownDataset();
            const bool isOther = std::exchange(ledTo_, shown ? shown->name : "") != (shown ? shown->name : "");
            if (shown && shown->graph && (isOther || !infos_.at(static_cast<size_t>(page())).applies))
                goTo(Page::Schema);
            else if (isOther)
                goTo(shown && std::ssize(*shown) < shown->report.imported && session_.preview() ? Page::Rows
                                                                                                : Page::Overview);
        });
    }
}

void Workbench::listPages() {
    infos_ = PageInfo::all(session_.shownDataset().get());
    sidebar_->showPages(infos_);
    Q_EMIT pagesChanged();
}

Page Workbench::page() const {
    return static_cast<Page>(sidebar_->currentRow());
}

bool Workbench::isFollowing() const {
    return overview_->isFollowing();
}

void Workbench::goTo(Page page) {
    if (infos_.at(static_cast<size_t>(page)).applies)
        sidebar_->setCurrentRow(static_cast<int>(page));
}

} // namespace mps
