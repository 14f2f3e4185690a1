#pragma once

#include "core/workflows/workspace.h"
#include "ui/session/session.h"

#include <QMainWindow>

namespace mps {

class Banner;
class Sidebar;
class StartPage;

/// Puts the pages together, with the menus, the error banner and the progress of loading.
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
    void addPages();
    void addFileMenu();
    void addViewMenu();
    void addStatusBar();
    void chooseFile();
    void chooseFolder();
    void chooseWorkspace();
    void askHowToImport(const ImportRequest& request, const QString& fault);

    Session session_;
    Banner* banner_ = nullptr;
    Sidebar* sidebar_ = nullptr;
    StartPage* start_ = nullptr;
};

} // namespace mps
