#include "core/io/decoding.h"
#include "core/io/format.h"
#include "core/io/formats/lines.h"

#include <QRegularExpression>

namespace mps {
namespace {

/// A message starts "[date, time] " on an iPhone, and "date, time - " on Android, each in the phone's own spelling.
QRegularExpressionMatch startOfMessage(const QString& line) {
    static const QRegularExpression start(
        QStringLiteral(R"(^\p{Cf}*(?|\[(%1)\] ?|(%1) [-–] ))")
            .arg(QStringLiteral(
                R"(\d{1,4}\W{1,3}\d{1,2}\W{1,3}\d{1,4}\D{1,12}\d{1,2}(?:[:.]| ?h ?)\d\d[^\]–-]{0,24}?)")),
        QRegularExpression::UseUnicodePropertiesOption);
    return start.match(line);
}

bool isChat(const InputFile& file) {
    const QStringList lines = firstLinesOf(file);
    return !lines.isEmpty() && startOfMessage(lines.first()).hasMatch() && firstSignOf(file) != 0;
}

QString withoutDirectionMarks(QString text) {
    text.removeIf([](QChar sign) {
        const char16_t code = sign.unicode();
        return code >= 0x200E &&
               (code <= 0x200F || (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069));
    });
    return std::move(text).trimmed();
}

/// WhatsApp's own remarks have no author, or on an iPhone start with an invisible mark. It names what it left out, in
/// the phone's language, between angle brackets.
void addChatMessage(Table& table, int64_t line, const QString& time, const QString& rest) {
    static const QRegularExpression remark(QStringLiteral(R"(\s*\x{200E}?<[^<>\n]{3,80}>\s*\z)"));
    const qsizetype colon = rest.left(rest.indexOf(u'\n')).replace(QChar::Nbsp, u' ').indexOf(": ");
    QString text = colon < 0 ? QString() : rest.mid(colon + 2);
    if (text.trimmed().endsWith(u'>'))
        text.remove(remark);
    static const QRegularExpression attachment(
        QStringLiteral(R"(\A(?:\x{200E}?[A-Z]{3}-\d{8}-WA\d+\.\w+ \([^)\n]+\)|null\z))"));
    if (text == u"null" || text.left(18).contains("-WA"))
        text.remove(attachment);
    if (text.trimmed().isEmpty() || text.startsWith(u'\u200E') || rest.left(colon).contains(u'"')) {
        table.skipped.push_back(
            {line, Text::tr("it is a remark of WhatsApp's own").note(), rest.trimmed().toStdString()});
        return;
    }
    QString author = withoutDirectionMarks(rest.left(colon));
    author = author.startsWith(u'~') ? author.mid(1).trimmed() : author;
    table.add(line, Cells{withoutDirectionMarks(time).toStdString(), author.toStdString(),
                          withoutDirectionMarks(text).toStdString()});
}

/// `part` starts with a message, on the line `firstLine`.
Table tableOfChat(std::string_view part, int64_t firstLine, size_t rowLimit) {
    Table table({"created_at", "user", "text"});
    int64_t first = 0;
    QString time;
    QString rest;
    for (int64_t number = firstLine; !part.empty() && table.size() + 1 < rowLimit; ++number) {
        const QString line = QString::fromUtf8(takeLine(part));
        const QRegularExpressionMatch start = startOfMessage(line);
        if (!start.hasMatch()) {
            rest += u'\n' + line;
            continue;
        }
        if (first > 0)
            addChatMessage(table, first, time, rest);
        std::tie(first, time, rest) = std::tuple(number, start.captured(1), line.mid(start.capturedEnd()));
    }
    if (first > 0)
        addChatMessage(table, first, time, rest);
    return table;
}

std::vector<Table> readChat(const InputFile& file, const ReadOptions& options, const Job& job) {
    const QByteArray text = options.decode();
    std::vector<Table> tables;
    tables.push_back(readInParts(text, file, options, job, tableOfChat, [](std::string_view line) {
        return startOfMessage(QString::fromUtf8(line)).hasMatch();
    }));
    tables[0].notes.push_back(Text::tr("A WhatsApp chat names no time zone, so its times are taken as UTC.").note());
    return tables;
}

} // namespace

Format whatsAppFormat() {
    return {.title = "WhatsApp chat",
            .extensions = {"txt"},
            .recognises = isChat,
            .read = readChat,
            .standing = Format::Standing::Vague};
}

} // namespace mps
