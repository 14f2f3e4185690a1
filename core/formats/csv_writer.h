#pragma once

#include <QJsonArray>
#include <QStringList>

namespace mps {

/// The named fields of a list of JSON objects. Text that a spreadsheet would run as a formula gets a leading '.
QByteArray toCsv(const QStringList& columns, const QJsonArray& rows);

} // namespace mps
