#pragma once

#include "core/workflows/runs/run_record.h"

#include <QWidget>

namespace mps {

/// The run's test score, and beside it those of its parts and of the baselines.
class ScoreStrip : public QWidget {
    Q_OBJECT

public:
    ScoreStrip();

    /// Hides itself for a run without scores.
    void showRun(const RunRecord& run);

private:
    void addCard(const QString& title, const MeasuredScores& test, const MeasuredScores& validation,
                 const QString& role);

    Task task_ = Task::Classification;
};

} // namespace mps
