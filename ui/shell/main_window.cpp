#include "ui/shell/main_window.h"

#include "ui/charts/chart.h"
#include "ui/data/data_page.h"
#include "ui/discover/discover_page.h"
#include "ui/import/import_dialog.h"
#include "ui/results/results_page.h"
#include "ui/runs/runs_page.h"
#include "ui/schema/schema_page.h"
#include "ui/shell/about.h"
#include "ui/shell/banner.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/language.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/start_page.h"
#include "ui/situation/situation_page.h"
#include "ui/structure/structure_page.h"
#include "ui/sweeps/sweeps_page.h"
#include "ui/teach/categories_page.h"
#include "ui/teach/label_page.h"
#include "ui/train/train_page.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/open_dialog.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>

namespace mps {
namespace {

/// A plain stack wraps the text of all its pages again whenever anything in the window moves.
class PageStack : public QStackedWidget {
public:
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

enum Page : uint8_t { Data, SchemaOfData, Train, Results, Runs, Sweeps };

constexpr int messageMs = 8000;
constexpr std::string_view keysOfPages = "1234567890B";

Theme storedTheme() {
    return static_cast<Theme>(QSettings().value("theme").toInt());
}

QStringList droppedPaths(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow(const Workspace& workspace) : session_(workspace) {
    applyTheme(storedTheme());
    setWindowIcon(QIcon(":/metapath-studio.svg"));
    setAcceptDrops(true);
    addStatusBar();
    addPages();
    addFileMenu();
    addViewMenu();
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&About Metapath Studio"), this, [this] { showAbout(this); })->setObjectName("showAbout");
    help->addAction(tr("About &Qt"), &QApplication::aboutQt);

    connect(&session_, &Session::failed, banner_, &Banner::showError);
    connect(&session_, &Session::importNeedsChoices, this, &MainWindow::askHowToImport);
    connect(&session_, &Session::targetChosen, this, [this] { sidebar_->setCurrentRow(SchemaOfData); });
    connect(&session_, &Session::searchWanted, this, [this] { sidebar_->setCurrentRow(Data); });
    connect(&session_, &Session::fileOpened, start_, &StartPage::addRecentFile);
    connect(&session_, &Session::openedForTraining, this, [this] { sidebar_->setCurrentRow(Train); });
    connect(&session_, &Session::datasetChanged, this, [this] {
        // Qt would take "[*]" in a name for its own placeholder.
        setWindowTitle(toQt(session_.data()->source->name).replace("[*]", "[*][*]"));
        sidebar_->setCurrentRow(Data);
    });
    connect(&session_.training(), &TrainingQueue::startedByUser, this, [this] {
        banner_->hide();
        sidebar_->setCurrentRow(Train);
    });
    connect(&session_, &Session::resultsWanted, this, [this] { sidebar_->setCurrentRow(Results); });

    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(1280, 720);
}

MainWindow::~MainWindow() {
    // The pages refer to the members, so they must go first.
    delete takeCentralWidget();
}

void MainWindow::addPages() {
    banner_ = new Banner;
    sidebar_ = new Sidebar;
    start_ = new StartPage;
    connect(start_, &StartPage::openRequested, this, &MainWindow::chooseFile);
    connect(start_, &StartPage::folderRequested, this, &MainWindow::chooseFolder);
    connect(start_, &StartPage::publicDataRequested, &session_, &Session::openPublicData);
    connect(start_, &StartPage::sampleRequested, &session_, &Session::openSample);
    connect(start_, &StartPage::fileChosen, this, [this](const QString& path) { session_.open({path}); });

    connect(start_, &StartPage::datasetChosen, this, [this](qint64 id) { session_.openDataset(id); });
    connect(&session_, &Session::storedDatasetsChanged, this,
            [this] { start_->showDatasets(session_.storedDatasets()); });
    auto* pages = new PageStack;
    const auto untilOpen = [this](QWidget* empty, QWidget* page) {
        auto* both = new PageStack;
        both->addWidget(empty);
        both->addWidget(page);
        const auto reveal = [both] { both->setCurrentIndex(1); };
        connect(&session_, &Session::datasetChanged, both, reveal);
        if (qobject_cast<DataPage*>(page))
            connect(&session_, &Session::previewChanged, both, [this, both](const DatasetPointer& first) {
                both->setCurrentIndex(first || session_.data() ? 1 : 0);
                if (first)
                    sidebar_->setCurrentRow(Data);
            });
        if (qobject_cast<TrainPage*>(page))
            connect(&session_.training(), &TrainingQueue::began, both, reveal);
        return both;
    };
    const QString advice = tr("Open a file or try the sample, on the Data page.");
    const auto add = [&](const QString& title, const QString& help, QWidget* page) {
        sidebar_->addPage(title, help);
        pages->addWidget(page);
    };
    add(tr("Data"), tr("The rows and classes of the open file"), untilOpen(start_, new DataPage(session_)));
    add(tr("Schema"), tr("Node types, relations and candidate paths"),
        untilOpen(emptyState(tr("No graph yet"), advice), new SchemaPage(session_)));
    add(tr("Train"), tr("Learn which paths matter"),
        untilOpen(emptyState(tr("Nothing to train on yet"), advice), new TrainPage(session_)));
    add(tr("Results"), tr("The events that a run found, and new messages scored by it"), new ResultsPage(session_));
    add(tr("Runs"), tr("Every run in the workspace"), new RunsPage(session_));
    add(tr("Sweeps"), tr("Settings compared over several seeds"), new SweepsPage(session_));
    add(tr("Structure"), tr("Meta-graphs assessed and combined without labels"), new StructurePage(session_));
    add(tr("Discover"), tr("Events in messages that have no labels"), new DiscoverPage(session_));
    add(tr("Categories"), tr("Messages sorted by what they say, without labels"), new CategoriesPage(session_));
    add(tr("Label"), tr("Label a few messages, and see how far the categories are right"), new LabelPage(session_));
    auto* situation = new SituationPage(session_);
    add(tr("Situation"), tr("Events on a map, reported figures, and a one-page brief"), situation);
    connect(
        situation, &SituationPage::surveyingNewRows, this,
        [this, row = sidebar_->count() - 1] { sidebar_->setCurrentRow(row); }, Qt::QueuedConnection);
    connect(sidebar_, &QListWidget::currentRowChanged, pages, &QStackedWidget::setCurrentIndex);
    sidebar_->setCurrentRow(Data);

    auto* central = new QWidget;
    auto* layout = new QGridLayout(central);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(sidebar_, 0, 0, 2, 1);
    layout->addWidget(banner_, 0, 1);
    layout->addWidget(pages, 1, 1);
    layout->setRowStretch(1, 1);
    setCentralWidget(central);
    for (const Chart* chart : findChildren<Chart*>())
        connect(
            chart, &Chart::writeWanted, this,
            [this](const QString& path, const std::function<void(const Job&)>& work) { session_.write(path, work); });
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::chooseFile);
    menu->addAction(tr("Open a &Folder…"), this, &MainWindow::chooseFolder);
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(menu, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")), this,
                              [this, path] { session_.open({path}); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* stored = menu->addMenu(tr("Open from the Wor&kspace"));
    connect(menu, &QMenu::aboutToShow, stored, [this, stored] {
        stored->clear();
        for (const DatasetSummary& dataset : session_.storedDatasets())
            stored->addAction(StartPage::titleOf(dataset).replace(u'&', QStringLiteral("&&")), this,
                              [this, id = dataset.id] { session_.openDataset(id); });
        stored->setEnabled(!stored->isEmpty());
    });
    menu->addAction(tr("Try the &Sample"), &session_, &Session::openSample);
    menu->addSeparator();
    menu->addAction(tr("&Import Runs…"), this,
                    [this] {
                        const QStringList paths =
                            QFileDialog::getOpenFileNames(this, tr("Import runs"), lastFolder(),
                                                          tr("Runs and workspaces (*.mpsrun *.sqlite);;All files (*)"));
                        if (!paths.isEmpty())
                            session_.merge(paths);
                    })
        ->setObjectName("importRuns");
    menu->addAction(tr("Switch &Workspace…"), this, &MainWindow::chooseWorkspace);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    for (int page = 0; page < sidebar_->count(); ++page)
        menu->addAction(sidebar_->item(page)->text(), Qt::CTRL | static_cast<Qt::Key>(keysOfPages.at(page)), this,
                        [this, page] { sidebar_->setCurrentRow(page); });
    menu->addSeparator();
    auto* themes = new QActionGroup(this);
    for (const auto& [theme, title] :
         {std::pair{Theme::System, tr("&System Theme")}, std::pair{Theme::Light, tr("&Light Theme")},
          std::pair{Theme::Dark, tr("&Dark Theme")}}) {
        QAction* action = menu->addAction(title, this, [chosen = theme] {
            QSettings().setValue("theme", static_cast<int>(chosen));
            applyTheme(chosen);
        });
        themes->addAction(action)->setCheckable(true);
        action->setChecked(theme == storedTheme());
    }
    menu->addSeparator();
    addLanguageMenu(*menu);
}

void MainWindow::addStatusBar() {
    auto* bar = new JobBar;
    setStatusBar(bar);
    bar->follow(&session_.loader());
    connect(&session_, &Session::runnerMade, bar, &JobBar::follow);
    connect(&session_.loader(), &JobRunner::busyChanged, this, [this](bool isBusy) {
        if (isBusy)
            banner_->hide();
    });
    connect(&session_, &Session::succeeded, this, [this](const QString& message) {
        banner_->hide();
        statusBar()->showMessage(message, messageMs);
    });
}

void MainWindow::chooseFile() {
    const QStringList paths = askWhatToOpen(this, tr("Open messages or a graph"));
    if (!paths.isEmpty())
        session_.open(paths);
}

void MainWindow::chooseFolder() {
    const QString path = QFileDialog::getExistingDirectory(this, tr("Open a folder as one data set"), lastFolder());
    if (!path.isEmpty())
        session_.open({path});
}

void MainWindow::chooseWorkspace() {
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Choose a workspace, or name a new one"), session_.workspace().path(),
        tr("Workspaces (*.sqlite);;All files (*)"), nullptr, QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty())
        return;
    session_.setWorkspace(path);
    sidebar_->setCurrentRow(Runs);
}

void MainWindow::askHowToImport(const ImportRequest& request, const QString& fault) {
    auto* dialog = new ImportDialog(this, request.input, request.options, fault);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, request] {
        session_.importInput({request.paths, dialog->options(), request.input, request.use});
    });
    dialog->open();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    session_.training().clearQueue();
    session_.training().stop();
    session_.loader().requestStop();
    QSettings().setValue("geometry", saveGeometry());
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPaths(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const QStringList paths = droppedPaths(*event->mimeData()); !paths.isEmpty())
        session_.open(paths);
}

} // namespace mps
