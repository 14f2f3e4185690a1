#pragma once

#include "ui/overview/selection.h"
#include "ui/session/job_runner.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTimer>

namespace mps {

class Card;
class ChipBar;
class FactTabs;
class FigureView;
class FollowBar;
class Histogram;
class Session;
class TableView;

/// What is happening in the open messages. It fills in by itself: first their volume, then events and places, and
/// last the categories.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    /// It shows `start` until something is open.
    OverviewPage(Session& session, QWidget* start);

    [[nodiscard]] bool isFollowing() const;

Q_SIGNALS:
    /// It has opened a data set, and should stay in front.
    void surveyingNewRows();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makePanels();
    QLayout* makeHeader();
    QWidget* makePlacesMenu();
    void showDataset();
    void surveyIfDue();
    void survey();
    void addCategories();
    void askForBrief();
    void writeDueBrief();
    void write(const QString& path);
    void showSituation(const SituationPointer& situation);
    void select(const Selection& selection);
    void showChips();
    void choosePinAt(QPointF point);
    /// Null for all events.
    [[nodiscard]] const EventCard* chosenCard() const;

    Session& session_;
    SituationPointer situation_;
    Selection selection_;
    /// What the map was drawn from.
    std::tuple<SituationPointer, std::optional<size_t>, std::optional<std::pair<double, double>>, bool> mapped_;
    bool surveysWhatOpens_ = false;
    bool isSurveyDue_ = false;
    /// The file and the event, if one was chosen, of a brief that waits for the survey to end.
    std::pair<QString, std::string> briefDue_;
    QTimer patience_;
    FollowBar* follower_ = nullptr;
    QPushButton* survey_;
    QPushButton* brief_;
    QStackedWidget* body_;
    QLabel* summary_;
    ChipBar* chips_;
    Histogram* volume_;
    Card* volumeCard_;
    TableView* events_;
    FigureView* map_;
    QCheckBox* allPlaces_;
    FactTabs* facts_;
    JobRunner surveyor_;
    JobRunner drawer_;
};

} // namespace mps
