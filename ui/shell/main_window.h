#pragma once

#include "core/workflows/workspace.h"
#include "ui/session/session.h"

#include <QMainWindow>
#include <QTimer>

namespace mps {

class HelpWindow;
class JobBar;
class Workbench;

/// The menus and the status bar around the pages, and the dialogs that open data.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Workspace& workspace);
    ~MainWindow() override;

    [[nodiscard]] Session& session() { return session_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addContents();
    void changeLanguage();
    void showHelp(const QString& part);
    void addHelpMenu();
    void addFileMenu();
    void addViewMenu();
    void addStatusBar();
    void chooseFile(bool withChoices);
    void chooseFolder();
    void chooseWorkspace();
    void askHowToImport(const ImportRequest& request, const QString& fault);

    JobBar* jobs_;
    Session session_;
    Workbench* workbench_ = nullptr;
    HelpWindow* help_ = nullptr;
    QTimer languageDue_;
};

} // namespace mps
