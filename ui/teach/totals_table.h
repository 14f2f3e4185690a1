#pragma once

#include "core/workflows/categories/sorting.h"
#include "ui/widgets/table_model.h"

namespace mps {

/// Each category with its number of messages. It keeps the chosen one as the sorting changes.
class TotalsTable : public TableView {
    Q_OBJECT

public:
    explicit TotalsTable(const QString& name);

    void showTotals(const SortingPointer& sorting);

private:
    SortingPointer sorting_;
};

} // namespace mps
