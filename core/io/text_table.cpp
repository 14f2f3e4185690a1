#include "core/io/text_table.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/formats/csv_writer.h"
#include "core/io/formats/xlsx_writer.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>

namespace mps {
namespace {

bool hasRow(const TextTable& table, const std::function<bool(const QJsonValueConstRef&)>& test) {
    return std::any_of(table.rows.begin(), table.rows.end(), test); // NOLINT(modernize-use-ranges): it is no range.
}

bool isNumeric(const TextTable& table, const QString& column) {
    return hasRow(table, [&](const QJsonValueConstRef& row) { return row[column].isDouble(); });
}

/// A column with any fraction shows all its numbers to the same places.
QList<QStringList> cellsOf(const TextTable& table, const std::function<QString(const QString&)>& escape) {
    QList<QStringList> lines(table.rows.size());
    for (const QString& column : table.columns) {
        const bool hasFractions = hasRow(table, [&](const QJsonValueConstRef& row) {
            return row[column].toDouble() != std::floor(row[column].toDouble());
        });
        for (qsizetype row = 0; row < lines.size(); ++row) {
            const QJsonValue value = table.rows[row][column];
            lines[row] << escape(hasFractions && value.isDouble() ? QString::number(value.toDouble(), 'f', 4)
                                                                  : readable(value));
        }
    }
    return lines;
}

QString forMarkdown(const QString& text) {
    static const QRegularExpression special(QStringLiteral(R"([\\`*_\[\]<>|&~$])"));
    QString escaped;
    for (const QChar character : text.simplified())
        escaped += special.matchView({&character, 1}).hasMatch() ? QString(u'\\') + character : character;
    return escaped;
}

QString forLatex(const QString& text) {
    static const QHash<QChar, QString> words{{u'\\', "\\textbackslash{}"},
                                             {u'~', "\\textasciitilde{}"},
                                             {u'^', "\\textasciicircum{}"},
                                             {u'<', "\\textless{}"},
                                             {u'>', "\\textgreater{}"},
                                             {u'|', "\\textbar{}"},
                                             {u'[', "{[}"},
                                             {u'*', "{*}"},
                                             {u'“', "``"},
                                             {u'”', "''"}};
    QString escaped;
    for (const QChar character : text.simplified())
        escaped += QStringView(u"&%$#_{}").contains(character) ? QString(u'\\') + character
                                                               : words.value(character, character);
    return escaped;
}

} // namespace

QString readable(const QJsonValue& value) {
    if (value.isBool())
        return QString::fromStdString(value.toBool() ? Text::tr("yes") : Text::tr("no"));
    if (value.isArray())
        return value.toVariant().toStringList().join(", ");
    if (value.isDouble() && value.toDouble() != std::floor(value.toDouble()))
        return QString::number(value.toDouble(), 'f', 4);
    return value.toVariant().toString();
}

QString withoutControls(QString text) {
    return text.removeIf([](QChar character) {
        return (character < u' ' && character != u'\n' && character != u'\t') || character.unicode() >= 0xFFFE;
    });
}

QByteArray TextTable::markdown() const {
    QStringList names;
    QStringList rules;
    for (const QString& column : columns) {
        names << forMarkdown(column);
        rules << (isNumeric(*this, column) ? "---:" : "---");
    }
    QString text;
    for (const QStringList& cells : QList{names, rules} + cellsOf(*this, forMarkdown))
        text += "| " + cells.join(" | ") + " |\n";
    return text.toUtf8();
}

QByteArray TextTable::latex() const {
    QStringList names;
    QString text = "\\begin{tabular}{";
    for (const QString& column : columns) {
        names << forLatex(column);
        text += isNumeric(*this, column) ? u'r' : u'l';
    }
    text += "}\n\\toprule\n" + names.join(" & ") + " \\\\\n\\midrule\n";
    for (const QStringList& cells : cellsOf(*this, forLatex))
        text += cells.join(" & ") + " \\\\\n";
    return (text + "\\bottomrule\n\\end{tabular}\n").toUtf8();
}

QString TextTable::html(const QStringList& headings) const {
    QStringList alignments;
    QString text = "<table cellspacing=\"0\" cellpadding=\"4\" width=\"100%\">\n<thead><tr>";
    for (qsizetype column = 0; column < columns.size(); ++column) {
        alignments << (isNumeric(*this, columns[column]) ? " align=\"right\">" : " align=\"left\">");
        text += "<th" + alignments.last() + headings[column].toHtmlEscaped() + "</th>";
    }
    text += "</tr></thead>\n";
    for (const QStringList& cells :
         cellsOf(*this, [](const QString& cell) { return withoutControls(cell).toHtmlEscaped(); })) {
        text += "<tr>";
        for (qsizetype column = 0; column < cells.size(); ++column)
            text += "<td dir=\"auto\"" + alignments[column] + cells[column] + "</td>";
        text += "</tr>\n";
    }
    return text + "</table>\n";
}

bool TextTable::canSaveAs(const QString& path) {
    return QStringList{"csv", "xlsx", "json", "md", "tex"}.contains(QFileInfo(path).suffix().toLower());
}

void TextTable::requireKnownFormat(const QString& path) {
    if (!canSaveAs(path))
        throw InputError(Text::tr("{0} does not end in .csv, .xlsx, .json, .md or .tex, so its format is unknown.")
                             .with(path.toStdString()));
}

void TextTable::save(const QString& path) const {
    requireKnownFormat(path);
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == u"csv")
        writeFileAtomically(path, toCsv(columns, rows));
    else if (extension == u"json")
        writeFileAtomically(path, QJsonDocument(rows).toJson());
    else if (extension == u"md")
        writeFileAtomically(path, markdown());
    else if (extension == u"xlsx")
        writeFileAtomically(path, toXlsx(*this));
    else
        writeFileAtomically(path, latex());
}

} // namespace mps
