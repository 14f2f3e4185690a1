#pragma once

#include "core/workflows/results/run_results.h"

#include <QWidget>

namespace mps {

/// One view of a run's results. Whatever is clicked in it leads to rows.
class ResultsTab : public QWidget {
    Q_OBJECT

public:
    void setResults(const ResultsPointer& results) {
        results_ = results;
        showResults();
    }

Q_SIGNALS:
    void rowsChosen(const QString& heading, const std::vector<int>& rows);

protected:
    virtual void showResults() = 0;
    [[nodiscard]] QString nameOf(int event) const {
        return QString::fromStdString(results_->model().labels().classes[event]);
    }

    ResultsPointer results_;
};

} // namespace mps
