#pragma once

#include "core/workflows/runs/run_record.h"

#include <QWidget>

namespace mps {

class FigureView;
class TableView;

/// Several runs: their curves, their rankings and the settings in which they differ.
class CompareView : public QWidget {
    Q_OBJECT

public:
    CompareView();

    void showRuns(const std::vector<RunRecord>& runs);

private:
    FigureView* curves_;
    FigureView* ranks_;
    TableView* differences_;
};

} // namespace mps
