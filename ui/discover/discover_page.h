#pragma once

#include "ui/discover/discovery_session.h"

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
class TrainingSession;

/// Events found without labels, and the editing that turns them into labels.
class DiscoverPage : public QWidget {
    Q_OBJECT

public:
    DiscoverPage(Studio& studio, TrainingSession& training);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeader();
    QPushButton* makeMenuButton();
    QWidget* makeTimeline();
    QWidget* makeCards();
    void showView();
    void showChoice();
    void judgeChosen(Verdict verdict);
    void renameChosen();
    void trainOnAccepted();

    Studio& studio_;
    TrainingSession& training_;
    DiscoverySession session_;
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
