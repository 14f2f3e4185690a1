#pragma once

#include "core/data/graph/matrix.h"

#include <QJsonArray>
#include <QStringList>

namespace mps {

/// The named fields of a list of JSON objects. Text that a spreadsheet would run as a formula gets a leading '.
QByteArray toCsv(const QStringList& columns, const QJsonArray& rows);
/// The columns id, d1, d2 and so on.
QByteArray matrixToCsv(const std::vector<std::string>& ids, const DenseMatrix& values);

} // namespace mps
