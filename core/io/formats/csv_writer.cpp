#include "core/io/formats/csv_writer.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace mps {
namespace {

/// An id must join the user's own file, so it is changed only where it could call a function or a program.
QString toCell(const QJsonValue& value, bool isId = false) {
    static const QRegularExpression harmless(QStringLiteral(R"(\A(?:="\d+"|[+@-][\w.:/@ -]*)\z)"),
                                             QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression formula(QStringLiteral(R"(^\s*[=+@-]|^[\t\r])"));
    static const QRegularExpression negativeNumber(QStringLiteral(R"(\A-\d+\z)"));
    static const QRegularExpression needsQuotes(QStringLiteral(R"([",;\t\r\n])"));
    QString text = value.toVariant().toString();
    // A negative number is no formula, and classes may be such.
    if (value.isString() && text.contains(formula) && !text.contains(isId ? harmless : negativeNumber))
        text.prepend(u'\'');
    return text.contains(needsQuotes) ? u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"' : text;
}

QByteArray encoded(const QString& csv) {
    // Without the mark, Excel reads other scripts as a code page. A file without them goes without, which suits more
    // programs.
    const bool isPlain =
        std::ranges::all_of(csv, [](QChar character) { return character.unicode() < 128 || !character.isLetter(); });
    return (isPlain ? "" : "\xEF\xBB\xBF") + csv.toUtf8();
}

} // namespace

QByteArray toCsv(const QStringList& columns, const QJsonArray& rows) {
    QStringList names;
    std::ranges::transform(columns, std::back_inserter(names), [](const QString& name) { return toCell(name); });
    QString csv = names.join(u',') + u'\n';
    for (const QJsonValueConstRef row : rows) {
        QStringList cells;
        for (const QString& column : columns)
            cells << toCell(row.toObject().value(column), column == u"id");
        csv += cells.join(u',') + u'\n';
    }
    return encoded(csv);
}

QByteArray matrixToCsv(const std::vector<std::string>& ids, const DenseMatrix& values) {
    QString csv = "id";
    for (int column = 1; column <= values.cols(); ++column)
        csv += ",d" + QString::number(column);
    for (int row = 0; row < values.rows(); ++row) {
        csv += u'\n' + toCell(QString::fromStdString(ids[row]), true);
        for (const float value : values.row(row))
            csv += u',' + QString::number(value, 'g', 7);
    }
    return encoded(csv + u'\n');
}

} // namespace mps
