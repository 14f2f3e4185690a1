#include "core/io/format.h"

#include <QRegularExpression>

namespace mps {
namespace {

QString forMarkdown(const QString& text) {
    static const QRegularExpression special(QStringLiteral(R"([\\`*_\[\]<>|&~$])"));
    QString escaped;
    for (const QChar character : text.simplified())
        escaped += special.matchView({&character, 1}).hasMatch() ? QString(u'\\') + character : character;
    return escaped;
}

QByteArray writeMarkdown(const TextTable& table) {
    QStringList names;
    QStringList rules;
    for (const QString& column : table.columns) {
        names << forMarkdown(column);
        rules << (table.isNumeric(column) ? "---:" : "---");
    }
    QString text;
    for (const QStringList& cells : QList{names, rules} + table.cells(forMarkdown))
        text += "| " + cells.join(" | ") + " |\n";
    return text.toUtf8();
}

} // namespace

Format markdownFormat() {
    return {.title = "Markdown", .extensions = {"md"}, .write = writeMarkdown, .isForReaders = true};
}

} // namespace mps
