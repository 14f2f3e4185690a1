#pragma once

#include "core/workflows/results/value_model.h"
#include "ui/results/model_tab.h"
#include "ui/session/job_runner.h"

class QLabel;

namespace mps {

class FigureView;
class Session;
class TableView;

/// What a run predicts of a number, beside the labels: for its test rows, or for a new file.
class ValuesTab : public ModelTab {
    Q_OBJECT

public:
    explicit ValuesTab(Session& session);

    void score(const DatasetPointer& input);
    /// Of the new file where one is shown, and else of all the run's rows.
    void save();

private:
    void forgetModel() override;
    void showModel() override;
    void list(const std::vector<int>& rows);

    Session& session_;
    std::shared_ptr<const ScoredValues> scored_;
    FigureView* fit_;
    QLabel* summary_;
    TableView* rows_;
    JobRunner runner_;
};

} // namespace mps
