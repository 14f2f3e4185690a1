#pragma once

#include "ui/discover/event_editor.h"

#include <QTabWidget>

namespace mps {

class ActionBar;
class TableView;

/// The messages of the chosen event, and the review queue. From either they can be moved.
class MessageTabs : public QTabWidget {
    Q_OBJECT

public:
    MessageTabs(Session& session, EventEditor& editor);

    void showMessages(const EventCard& card);
    void showDoubts();

private:
    ActionBar* addList(TableView* list, const QString& title);
    void addMoves(ActionBar& bar);
    [[nodiscard]] std::vector<int> chosenMessages() const;
    void moveChosen(int event);
    void askWhereToMove();
    void settleDoubts(bool takesRival);

    EventEditor& editor_;
    TableView* members_;
    TableView* doubts_;
    ViewPointer reviewed_;
    EventCard card_;
};

} // namespace mps
