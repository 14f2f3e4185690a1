#pragma once

#include "ui/session/job_runner.h"

#include <QTabWidget>

namespace mps {

class Session;
class TableView;

/// The selected messages, with their stories, reported figures and accounts.
class FactTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit FactTabs(Session& session);

private:
    struct Facts;

    TableView* addList(const char* name, const QString& title);
    void clearFacts();
    void gather();
    void fill(const std::shared_ptr<const Facts>& facts);
    void listMessages(std::vector<int> rows, const QString& title);
    /// Lets a double click or Enter on a row of `list` show the messages that it counts.
    void opensMessages(TableView* list,
                       const std::function<std::pair<QString, std::vector<int>>(const Facts&, int row)>& of);

    Session& session_;
    std::shared_ptr<const Facts> facts_;
    TableView* messages_;
    TableView* stories_;
    TableView* figures_;
    TableView* accounts_;
    JobRunner runner_;
};

} // namespace mps
