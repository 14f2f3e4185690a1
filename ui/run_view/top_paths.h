#pragma once

#include "ui/run_view/standings.h"
#include "ui/widgets/table_model.h"

namespace mps {

/// The leading paths as a bar chart with chips and sentences. Its bars are the legend of the importance chart.
class TopPaths : public TableView {
    Q_OBJECT

public:
    struct Entry {
        Standing standing;
        PathDescription path;
    };

    TopPaths();

    /// Shows the first `count`, and any other that is in the model.
    void showPaths(const RunRecord& run, const std::vector<Standing>& standings, int count);

private:
    std::vector<Entry> entries_;
};

} // namespace mps
