#pragma once

#include <QLabel>
#include <QListWidget>
#include <QWidget>

namespace mps {

/// What the window offers while nothing is open. It keeps the list of recent files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage();

    void addRecentFile(const QString& path);

Q_SIGNALS:
    void openRequested();
    void folderRequested();
    void publicDataRequested();
    void sampleRequested();
    void fileChosen(const QString& path);

private:
    QWidget* makePublicDataCard();
    void showRecentFiles();

    QLabel* recentHeading_;
    QListWidget* recent_;
};

} // namespace mps
