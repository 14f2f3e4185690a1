#pragma once

#include "core/settings/run_settings.h"
#include "ui/run_view/standings.h"

#include <QCheckBox>
#include <QLabel>
#include <QTimer>
#include <QWidget>

class QPushButton;

namespace mps {

class Card;
class EpochChart;
class PathDialog;
class RankingTable;
class SearchTab;
class Session;
class ScoreStrip;
class TableView;
class TopPaths;

/// One run, live or stored: its scores, charts, ranking and settings.
class RunView : public QWidget {
    Q_OBJECT

public:
    explicit RunView(Session& session);

    /// While it is, a click on a path offers to pin or ban it.
    void setSteerable(bool isSteerable) { isSteerable_ = isSteerable; }

    [[nodiscard]] const RunRecord& run() const { return run_; }
    void showRun(const RunRecord& run);
    /// Epochs that come in quick succession are drawn together.
    void addEpoch(const EpochRecord& record);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void redraw();
    void showSettings();
    void offerPath(int candidate);

    Session& session_;
    bool isSteerable_ = false;

    RunRecord run_;
    RunSettings settings_;
    Standings standings_;
    QTimer redrawTimer_;

    ScoreStrip* scores_;
    QLabel* notes_;
    EpochChart* importance_;
    EpochChart* validation_;
    TopPaths* topPaths_;
    Card* importanceCard_;
    Card* topCard_;
    Card* validationCard_;
    QCheckBox* zoom_;
    RankingTable* ranking_;
    TableView* settingsTable_;
    SearchTab* search_;
    QPushButton* searchOn_;
    PathDialog* dialog_ = nullptr;
};

/// A title with buttons beside it, some lines below, and the view.
QWidget* runPanel(QLabel* title, const QWidgetList& buttons, const QWidgetList& lines, RunView* view);

/// "Run 3 · floods.csv", and what became of it.
QString runTitle(const RunSummary& run);
QString runOutcome(const RunRecord& run);
QString statusLabel(RecordStatus status);

} // namespace mps
