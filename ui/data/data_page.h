#pragma once

#include "ui/shell/studio.h"

#include <QLabel>
#include <QTabWidget>

namespace mps {

class Card;
class TableView;

/// The rows of the open data, the ones that were skipped, and the classes.
class DataPage : public QWidget {
    Q_OBJECT

public:
    explicit DataPage(Studio& studio);

private:
    void showDataset(const DatasetPointer& dataset);
    void showMessages(const DatasetPointer& dataset);
    void showNodes(const PreparedPointer& graph);
    void showSkipped(const DatasetPointer& dataset);
    void showClasses(const DatasetPointer& dataset);

    Studio& studio_;
    QLabel* title_;
    QLabel* summary_;
    QTabWidget* tabs_;
    TableView* rows_;
    TableView* skipped_;
    TableView* classes_;
    Card* classCard_;
};

} // namespace mps
