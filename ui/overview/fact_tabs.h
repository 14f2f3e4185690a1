#pragma once

#include "core/workflows/situation/situation.h"
#include "ui/session/job_runner.h"

#include <QTabWidget>

namespace mps {

class TableView;

/// Some messages, with their stories, categories, reported figures and accounts.
class FactTabs : public QTabWidget {
    Q_OBJECT

public:
    FactTabs();

    /// The stories are those of `card`, or without one those of all events.
    void showFacts(const SituationPointer& situation, const std::vector<int>& rows, const EventCard* card);

private:
    struct Facts;

    TableView* addList(const char* name, const QString& title);
    void fill(const std::shared_ptr<const Facts>& facts);

    void listMessages(std::vector<int> rows, const QString& title);
    /// Lets a double click or Enter on a row of `list` show the messages that it counts.
    void opensMessages(TableView* list,
                       const std::function<std::pair<QString, std::vector<int>>(const Facts&, int row)>& of);

    std::shared_ptr<const Facts> facts_;
    TableView* messages_;
    TableView* stories_;
    TableView* categories_;
    TableView* figures_;
    TableView* accounts_;
    JobRunner runner_;
};

} // namespace mps
