#pragma once

#include "ui/discover/event_editor.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QStackedWidget>

namespace mps {

class AnalysisChoice;
class Card;
class CardList;
class FigureView;
class MessageTabs;
class TrainingQueue;

/// Events found without labels, and the editing that turns them into labels.
class DiscoverPage : public QWidget {
    Q_OBJECT

public:
    DiscoverPage(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeader();
    QPushButton* makeMenuButton();
    QWidget* makeTimeline();
    QWidget* makeCards();
    void openSurveyed();
    void showView();

    void showChoice();
    void judgeChosen(Verdict verdict);
    void renameChosen();
    void trainOnAccepted();

    Session& session_;
    TrainingQueue& training_;
    EventEditor editor_;

    AnalysisChoice* stored_;
    QPushButton* find_;
    QPushButton* train_;
    QWidgetList ofShown_;
    QSlider* detail_;
    QComboBox* order_;
    QStackedWidget* body_;
    FigureView* timeline_;
    Card* timelineCard_;
    CardList* cards_;
    MessageTabs* messages_;
};

} // namespace mps
