#pragma once

#include <QDialog>

namespace mps {

class Card;
class JobBar;
class TableView;
class TrainingQueue;

/// Every job that is going or waiting, with its progress. Each can be cancelled.
class JobList : public QDialog {
    Q_OBJECT

public:
    JobList(JobBar& bar, TrainingQueue& training);

private:
    void refresh();
    void cancelChosen();

    JobBar& bar_;
    TrainingQueue& training_;
    TableView* list_;
    Card* card_;
    QPushButton* cancel_;
    QPushButton* release_;
};

} // namespace mps
