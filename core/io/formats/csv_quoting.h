#pragma once

#include <QByteArray>

#include <string_view>

namespace mps {

/// Whether each field that opens with a quotation mark is closed where it ends, with the marks inside it doubled.
bool isWellQuoted(std::string_view record, char separator);
/// For the programs that write \" inside a field.
QByteArray withQuotesDoubled(QByteArrayView text);
/// Arrow sees a quotation mark only at the very start of a field.
QByteArray withoutSpacesBeforeQuotes(const QByteArray& body, char separator);
/// The length of the first record: a line, or more where a quoted field goes on and is soon closed.
qsizetype lengthOfRecord(QByteArrayView text);

} // namespace mps
