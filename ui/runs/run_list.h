#pragma once

#include "core/store/run_record.h"
#include "ui/widgets/table_model.h"

namespace mps {

/// The runs of the workspace, newest first.
class RunList : public TableView {
    Q_OBJECT

public:
    RunList();

    /// The chosen run stays chosen. If it is gone, the newest is.
    void setRuns(std::vector<RunSummary> runs);
    /// Null where there are no runs.
    [[nodiscard]] const RunSummary* chosen() const;

Q_SIGNALS:
    void choiceChanged();

private:
    std::vector<RunSummary> runs_;
};

} // namespace mps
