#pragma once

#include "core/workflows/sweeps/sweep_summary.h"
#include "ui/session/session.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace mps {

class Card;
class FigureView;
class TableView;

/// The stored sweeps: each combination's mean and spread, and each path's rank across the seeds.
class SweepsPage : public QStackedWidget {
    Q_OBJECT

public:
    SweepsPage(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeContent();
    QPushButton* makeExportButton();
    void askForSweep();
    void reload();
    void showSweep();
    void showCombination(int combination);
    [[nodiscard]] const Sweep& shown() const { return sweeps_[std::max(choice_->currentIndex(), 0)]; }

    Session& session_;
    TrainingQueue& training_;
    QComboBox* choice_;
    QLabel* progress_;
    QPushButton* continue_ = nullptr;
    TableView* table_;
    FigureView* scores_;
    FigureView* ranks_;
    Card* ranksCard_;
    std::vector<Sweep> sweeps_;
    std::vector<CombinationResult> results_;
    std::vector<RunRecord> rankedRuns_;
    qint64 wanted_ = 0;
    std::optional<int> chosenByUser_;
    JobRunner lister_;
    JobRunner loader_;
};

} // namespace mps
