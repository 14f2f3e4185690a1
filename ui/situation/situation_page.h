#pragma once

#include "core/workflows/situation/situation.h"
#include "ui/session/job_runner.h"

#include <QCheckBox>
#include <QPushButton>
#include <QStackedWidget>

namespace mps {

class Card;
class FactTabs;
class FigureView;
class FollowBar;
class Session;
class TableView;

/// The events of the open messages, on a map. The chosen event and pin filter everything else.
class SituationPage : public QWidget {
    Q_OBJECT

public:
    explicit SituationPage(Session& session);

Q_SIGNALS:
    /// It has opened a data set, and should stay in front.
    void surveyingNewRows();

private:
    QLayout* makeHeader();
    QWidget* makePlacesMenu();
    void survey();
    void askForBrief();
    void write(const QString& path);
    void showSituation(const SituationPointer& situation);
    void showChosenEvent();
    void choosePinAt(QPointF point);
    /// Null for all events.
    [[nodiscard]] const EventCard* chosenCard() const;

    Session& session_;
    SituationPointer situation_;
    bool surveysWhatOpens_ = false;
    /// The file and the event, if one was chosen, of a brief that waits for the newest rows to be surveyed.
    std::pair<QString, std::string> briefDue_;
    FollowBar* follower_ = nullptr;
    QPushButton* survey_;
    QPushButton* brief_;
    QStackedWidget* body_;
    TableView* events_;
    FigureView* map_;
    Card* mapCard_;
    QCheckBox* allPlaces_;
    FactTabs* facts_;
    JobRunner surveyor_;
    JobRunner mapper_;
};

} // namespace mps
