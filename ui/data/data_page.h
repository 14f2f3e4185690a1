#pragma once

#include "core/inspection/health.h"
#include "core/inspection/row_search.h"
#include "ui/session/session.h"
#include "ui/widgets/row_tables.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

namespace mps {

class Card;
class Histogram;

/// The open data: its rows with a search and filters, their classes and times, and what is amiss in them.
class DataPage : public QWidget {
    Q_OBJECT

public:
    explicit DataPage(Session& session);

private:
    QWidget* makeRowPanel();
    QWidget* makeSidePanel();
    QLayout* makeHeading();
    void showDataset();
    void showPreview(const DatasetPointer& first);
    void chooseRow(int row);
    void showClasses();
    void showHealth(const std::vector<Finding>& findings);
    void search();
    void searchByMeaning();
    void saveSearch();
    void showRows(const RowList& rows, int64_t byMeaning, const Timeline& timeline);
    void clearFilters();

    Session& session_;
    QLabel* title_;
    QLabel* summary_;
    QPushButton* reimport_;
    QPushButton* add_ = nullptr;
    QPushButton* save_ = nullptr;
    QLineEdit* words_;
    QLabel* found_;
    QPushButton* showAll_;
    QPushButton* saveSearch_ = nullptr;
    QTabWidget* tabs_;
    TableView* rows_;
    TableView* skipped_;
    TableView* classes_;
    TableView* health_;
    Histogram* timeline_;
    Card* classCard_;
    Card* timelineCard_;

    DatasetPointer dataset_;
    std::shared_ptr<RowSearch> index_;
    RowQuery query_;
    QString finding_;
    RowList shown_;
    std::vector<int> classOrder_;
    std::vector<Finding> findings_;
    JobRunner searcher_;
    JobRunner checker_;
};

} // namespace mps
