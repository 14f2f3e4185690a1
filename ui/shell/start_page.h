#pragma once

#include "core/store/dataset_store.h"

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
    void showDatasets(const std::vector<DatasetSummary>& datasets);
    static QString titleOf(const DatasetSummary& dataset);

Q_SIGNALS:
    void openRequested();
    void folderRequested();
    void publicDataRequested();
    void sampleRequested();
    void fileChosen(const QString& path);
    void datasetChosen(qint64 id);

private:
    QWidget* makePublicDataCard();
    void showRecentFiles();

    QLabel* recentHeading_;
    QListWidget* recent_;
    QLabel* storedHeading_;
    QListWidget* stored_;
};

} // namespace mps
