#pragma once

#include "ui/run_view/standings.h"
#include "ui/widgets/table_model.h"

namespace mps {

/// Every candidate path, with all that the run knows of it.
class RankingTable : public TableView {
    Q_OBJECT

public:
    RankingTable();

    void showPaths(const RunRecord& run, std::vector<Standing> standings);

private:
    void setColumns();

    Task task_ = Task::Classification;
    Schema schema_;
    std::vector<MetaPath> candidates_;
    std::vector<Standing> standings_;
};

} // namespace mps
