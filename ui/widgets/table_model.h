#pragma once

#include <QAbstractTableModel>
#include <QTableView>

#include <functional>
#include <vector>

namespace mps {

/// A table whose cells are computed on demand, so that a million rows cost nothing to show.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Column {
        QString title;
        std::function<QString(int row)> text; ///< Also the cell's tool tip.
        bool isNumber = false;
        QString help;
        std::function<QVariant(int row, int role)> other; ///< For any other role.
        std::function<void(int row, bool checked)> check; ///< Makes the cells checkable.
    };

    using QAbstractTableModel::QAbstractTableModel;

    void reset(int rows, std::vector<Column> columns);
    /// The same columns with new contents. The view keeps its place and its selection.
    void refresh(int rows);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    int rows_ = 0;
    std::vector<Column> columns_;
};

/// A view in the application's style, with its own model. The last column takes the spare width.
class TableView : public QTableView {
    Q_OBJECT

public:
    TableView(const QString& objectName, const QString& accessibleName);

    [[nodiscard]] TableModel& table() const { return *table_; }
    /// Unlike selectRow(), it also works from right to left before the view has its size.
    void chooseRow(int row);
    /// Ascending.
    [[nodiscard]] std::vector<int> chosenRows() const;
    /// By a click or by the arrow keys.
    void onRowChosen(const std::function<void(int row)>& use);
    /// Gives one column the spare width, and each of the others `otherWidth`.
    void stretchColumn(int column, int otherWidth);
    /// To this width, or that of its title if that is more.
    void narrowColumn(int column, int width);
    /// Sizes the columns to their first rows, within a limit.
    void fitColumns(int widest = 220);

private:
    TableModel* table_;
};

} // namespace mps
