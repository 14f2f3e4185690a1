#pragma once

#include "core/import/importer.h"
#include "ui/widgets/table_model.h"

namespace mps {

/// A row for each column of the files, with an example and a choice of its role.
class ColumnTable : public TableView {
    Q_OBJECT

public:
    explicit ColumnTable(Roles choices);

    void showPlan(const ImportPlan& plan);
    /// The roles that the user has changed.
    [[nodiscard]] const Roles& choices() const { return choices_; }

Q_SIGNALS:
    void changed();

private:
    void choose(int row, std::optional<Role> role);

    std::vector<PlannedColumn> columns_;
    Roles planned_;
    Roles choices_;
};

} // namespace mps
