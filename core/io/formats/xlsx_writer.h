#pragma once

#include "core/io/text_table.h"

namespace mps {

/// A workbook of one sheet. Text is marked as text, so a spreadsheet neither rounds a long id nor runs a formula.
/// Throws InputError for more rows than a sheet holds.
QByteArray toXlsx(const TextTable& table);

} // namespace mps
