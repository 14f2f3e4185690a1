#include "ui/shell/main_window.h"

#include "ui/import/import_dialog.h"
#include "ui/session/surveyor.h"
#include "ui/shell/about.h"
#include "ui/shell/help_window.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/language.h"
#include "ui/shell/start_page.h"
#include "ui/shell/workbench.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/open_dialog.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>

namespace mps {
namespace {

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

MainWindow::MainWindow(const Workspace& workspace)
    : jobs_(new JobBar), session_(workspace, std::bind_front(&JobBar::follow, jobs_)) {
    applyTheme(storedTheme());
    setWindowIcon(QIcon(":/metapath-studio.svg"));
    setAcceptDrops(true);
    addStatusBar();
    addContents();
    connect(&session_, &Session::importNeedsChoices, this, &MainWindow::askHowToImport);
    connect(&session_, &Session::datasetChanged, this, [this] {
        // Qt would take "[*]" in a name for its own placeholder.
        setWindowTitle(toQt(session_.data()->source->name).replace("[*]", "[*][*]"));
    });
    connect(&languageDue_, &QTimer::timeout, this, &MainWindow::changeLanguage);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(1280, 720);
}

MainWindow::~MainWindow() {
    // The pages refer to the members, so they must go first.
    delete takeCentralWidget();
}

void MainWindow::addContents() {
    setCentralWidget(workbench_ = new Workbench(session_));
    connect(&workbench_->startPage(), &StartPage::openRequested, this, [this] { chooseFile(false); });
    connect(&workbench_->startPage(), &StartPage::folderRequested, this, &MainWindow::chooseFolder);
    setMenuBar(new QMenuBar);
    addFileMenu();
    addViewMenu();
    addHelpMenu();
}

// The pages are made again around the same session, which would cut their work short.
void MainWindow::changeLanguage() {
    if (jobs_->isBusy() || session_.surveyor().isBusy() || workbench_->isFollowing() ||
        QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr) {
        if (statusBar()->currentMessage().isEmpty())
            statusBar()->showMessage(tr("The language changes when the work in progress has ended."), messageMs);
        return;
    }
    languageDue_.stop();
    statusBar()->clearMessage();
    const Page page = workbench_->page();
    delete std::exchange(help_, nullptr);
    delete menuBar();
    delete takeCentralWidget();
    useLanguage(chosenLanguage());
    addContents();
    jobs_->refresh();
    session_.announce();
    workbench_->goTo(page);
}

void MainWindow::showHelp(const QString& part) {
    if (!help_)
        help_ = new HelpWindow(this);
    help_->showPart(part);
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    const QAction* ofPage = menu->addAction(tr("Help on This &Page"), Qt::Key_F1, this, [this] {
        showHelp(session_.data() || workbench_->page() != Page::Overview
                     ? workbench_->pages().at(static_cast<size_t>(workbench_->page())).manual
                     : "README.md");
    });
    connect(workbench_, &Workbench::helpWanted, ofPage, &QAction::trigger);
    menu->addAction(tr("&Manual"), this, [this] { showHelp("README.md"); });
    menu->addSeparator();
    menu->addAction(tr("&About Metapath Studio"), this, [this] { showAbout(this); })->setObjectName("showAbout");
    menu->addAction(tr("About &Qt"), &QApplication::aboutQt);
}

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(iconNamed("file-outline"), tr("&Open…"), QKeySequence::Open, this, [this] { chooseFile(false); });
    menu->addAction(tr("Open with &Choices…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, [this] { chooseFile(true); });
    menu->addAction(iconNamed("folder-outline"), tr("Open a &Folder…"), this, &MainWindow::chooseFolder);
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
    for (size_t page = 0; page < workbench_->pages().size(); ++page) {
        QAction* action = menu->addAction({}, Qt::CTRL | static_cast<Qt::Key>(keysOfPages.at(page)), this,
                                          [this, page] { workbench_->goTo(static_cast<Page>(page)); });
        const auto update = [this, action, page] {
            action->setText(QString(workbench_->pages()[page].title).replace(u'&', "&&"));
            action->setIcon(iconNamed(workbench_->pages()[page].icon));
            action->setVisible(workbench_->pages()[page].applies);
        };
        connect(workbench_, &Workbench::pagesChanged, action, update);
        update();
    }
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
    addLanguageMenu(*menu, [this] { languageDue_.start(100); });
}

void MainWindow::addStatusBar() {
    setStatusBar(jobs_);
    jobs_->followTraining(session_.training());
    connect(&session_, &Session::succeeded, this,
            [this](const QString& message) { statusBar()->showMessage(message, messageMs); });
}

void MainWindow::chooseFile(bool withChoices) {
    const QStringList paths = askWhatToOpen(this, tr("Open messages or a graph"));
    if (!paths.isEmpty())
        withChoices ? session_.openWithChoices(paths) : session_.open(paths);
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
    workbench_->goTo(Page::Runs);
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
    session_.training().setHeld(true);
    session_.training().stop();
    session_.loader().requestStop();
    QSettings().setValue("geometry", saveGeometry());
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    // A drop that is taken as a move would make the file manager delete the files.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedPaths(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    if (const QStringList paths = droppedPaths(*event->mimeData()); !paths.isEmpty())
        session_.open(paths);
}

} // namespace mps
