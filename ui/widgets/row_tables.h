#pragma once

#include "core/workflows/open_data.h"
#include "ui/widgets/table_model.h"

namespace mps {

using RowList = std::shared_ptr<const std::vector<int>>;

QString classesOf(const Labels& labels, int row);

/// The columns that this data set fills, for its messages or target nodes. With no `rows`, for all of them.
std::vector<TableModel::Column> rowColumns(const DatasetPointer& dataset, const RowList& rows = nullptr,
                                           bool withFileColumns = false);
/// The text keeps its room where other columns follow it.
void fitRowColumns(TableView& view, const Dataset& dataset);

/// A few lines that show the first cell of the list's chosen row in full.
QWidget* wholeTextOf(TableView& list);

void showSkippedRows(TableView& view, const DatasetPointer& dataset);

} // namespace mps
