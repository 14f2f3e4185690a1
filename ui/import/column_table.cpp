#include "ui/import/column_table.h"

#include "core/import/column_roles.h"
#include "core/import/columns.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QWheelEvent>

namespace mps {
namespace {

constexpr int roleColumn = 1;
constexpr int ignored = -1;
/// Each row has a widget. Past this many, only those that have a role are listed.
constexpr size_t columnsListed = 400;

/// The wheel scrolls the table, and never changes a role by accident.
class RoleBox : public QComboBox {
public:
    explicit RoleBox(const PlannedColumn& column) {
        setObjectName("role " + toQt(column.name));
        setAccessibleName(ColumnTable::tr("Role of %1").arg(toQt(column.name)));
        setFocusPolicy(Qt::StrongFocus);
        addItem(ColumnTable::tr("(not used)"), ignored);
        for (const RoleInfo& info : allRoles())
            if (std::ranges::count(info.kinds, column.kind) > 0)
                addItem(toQt(info.title), static_cast<int>(info.role));
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

ColumnTable::ColumnTable(Roles choices) : TableView("columns", tr("Columns")), choices_(std::move(choices)) {
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
}

void ColumnTable::showPlan(const ImportPlan& plan) {
    planned_ = plan.roles;
    std::vector<PlannedColumn> columns = plan.columns;
    const auto isListed = [&](const PlannedColumn& column) {
        return std::ranges::any_of(columns_, [&](const PlannedColumn& other) {
            return other.name == column.name && other.kind == column.kind;
        });
    };
    // Rows keep their places while the user works on them.
    if (columns_.size() != std::min(columns.size(), columnsListed) ||
        std::cmp_not_equal(std::ranges::count_if(columns, isListed), columns_.size())) {
        std::ranges::stable_sort(columns, {},
                                 [](const PlannedColumn& column) { return std::pair(column.kind, !column.role); });
        columns.resize(std::min(columns.size(), columnsListed));
        table().refresh(0);
        columns_ = columns;
        const auto nameOf = [this](int row) {
            return columns_[row].kind == TableKind::Links ? tr("%1 (of links)").arg(toQt(columns_[row].name))
                                                          : toQt(columns_[row].name);
        };
        table().reset(static_cast<int>(columns_.size()),
                      {{tr("Column"), nameOf}, {tr("Role")}, {tr("Example"), [this](int row) {
                                                                  return toQt(columns_[row].example);
                                                              }}});
        for (int row = 0; row < std::ssize(columns_); ++row) {
            auto* box = new RoleBox(columns_[row]);
            setIndexWidget(table().index(row, roleColumn), box);
            connect(box, &QComboBox::activated, this, [this, box, row] {
                const int role = box->currentData().toInt();
                choose(row, role == ignored ? std::nullopt : std::optional(static_cast<Role>(role)));
            });
        }
        fitColumns(240);
    }
    for (int row = 0; row < std::ssize(columns_); ++row) {
        columns_[row] = *std::ranges::find_if(plan.columns, [&](const PlannedColumn& column) {
            return column.name == columns_[row].name && column.kind == columns_[row].kind;
        });
        auto& box = dynamic_cast<QComboBox&>(*indexWidget(table().index(row, roleColumn)));
        const std::optional<Role> role = columns_[row].role;
        box.setCurrentIndex(box.findData(role ? static_cast<int>(*role) : ignored));
    }
    table().refresh(static_cast<int>(columns_.size()));
}

void ColumnTable::choose(int row, std::optional<Role> role) {
    const PlannedColumn& column = columns_[row];
    const auto readsIt = [&](const std::string& source) {
        return source == column.name || std::ranges::count(columnsIn(source), columnKey(column.name), columnKey) > 0;
    };
    for (auto& [other, sources] : planned_)
        if (std::ranges::count(infoOf(other).kinds, column.kind) > 0 && std::erase_if(sources, readsIt) > 0)
            choices_[other] = sources;
    if (role) {
        if (!infoOf(*role).takesMany)
            planned_[*role].clear();
        planned_[*role].push_back(column.name);
        choices_[*role] = planned_[*role];
    }
    // A format names columns that these files may lack, and a choice must not.
    const auto isAbsent = [&](const std::string& name) {
        return std::ranges::count(columns_, columnKey(name),
                                  [](const PlannedColumn& other) { return columnKey(other.name); }) == 0;
    };
    for (auto& entry : choices_)
        std::erase_if(entry.second, [&](const std::string& source) {
            return isAbsent(source) && std::ranges::any_of(columnsIn(source), isAbsent);
        });
    Q_EMIT changed();
}

} // namespace mps
