#include "core/formats/csv_writer.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace mps {
namespace {

QString toCell(const QJsonValue& value) {
    static const QRegularExpression formula(QStringLiteral(R"(^\s*[=+@-]|^[\t\r])"));
    static const QRegularExpression needsQuotes(QStringLiteral(R"([",;\t\r\n])"));
    QString text = value.toVariant().toString();
    if (value.isString() && text.contains(formula))
        text.prepend(u'\'');
    return text.contains(needsQuotes) ? u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"' : text;
}

} // namespace

QByteArray toCsv(const QStringList& columns, const QJsonArray& rows) {
    QString csv = columns.join(u',') + u'\n';
    for (const QJsonValueConstRef row : rows) {
        QStringList cells;
        for (const QString& column : columns)
            cells << toCell(row.toObject().value(column));
        csv += cells.join(u',') + u'\n';
    }
    return csv.toUtf8();
}

} // namespace mps
