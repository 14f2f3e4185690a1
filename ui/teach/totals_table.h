#pragma once

#include "core/workflows/categories/sorting.h"
#include "ui/widgets/table_model.h"

namespace mps {

/// Each category with its number of messages. It keeps the chosen one as the sorting changes.
class TotalsTable : public TableView {
    Q_OBJECT

public:
    explicit TotalsTable(const QString& name);

    /// `counts` replace the totals, where only some rows are selected.
    void showTotals(const SortingPointer& sorting, std::vector<Total> counts = {});

private:
    SortingPointer sorting_;
    std::vector<Total> totals_;
};

} // namespace mps
