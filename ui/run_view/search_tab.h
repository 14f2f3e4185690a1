#pragma once

#include "core/workflows/runs/run_record.h"
#include "ui/charts/epoch_chart.h"

class QLabel;
class QSlider;

namespace mps {

class Card;
class FigureView;

/// A run's search: the tree of paths at any of its epochs, what was drawn when, and γ and ε.
class SearchTab : public QWidget {
    Q_OBJECT

public:
    /// The run must outlive it.
    explicit SearchTab(const RunRecord& run);

    void redraw(const std::vector<ChartMark>& marks);
    /// The one whose tree is shown.
    [[nodiscard]] int epoch() const;

Q_SIGNALS:
    void pathClicked(int candidate);

private:
    void showTree();

    const RunRecord& run_;
    FigureView* tree_;
    Card* treeCard_;
    QSlider* epoch_;
    QLabel* epochLabel_;
    FigureView* trials_;
    EpochChart* steering_;
};

} // namespace mps
