#include "tests/support/unpacked.h"

#include "tests/support/checks.h"

#include <QDir>
#include <QRegularExpression>

namespace mps {
namespace {

QRegularExpressionMatchIterator matchesOf(const char* pattern, const QString& text) {
    return QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).globalMatch(text);
}

/// Each object by its number, with its stream inflated.
QMap<int, QString> objectsOfPdf(const QByteArray& pdf) {
    QMap<int, QString> objects;
    for (const QRegularExpressionMatch& match : matchesOf(R"((\d+) 0 obj\n(.*?)endobj)", QString::fromLatin1(pdf))) {
        const QString object = match.captured(2);
        const bool isPacked = object.contains("/FlateDecode") && !object.contains("/Image");
        const QByteArray stream = object.mid(object.indexOf("stream\n") + 7).toLatin1();
        objects[match.captured(1).toInt()] =
            isPacked ? QString::fromLatin1(qUncompress(QByteArray("\0\1\0\0", 4) + stream)) : object;
    }
    return objects;
}

/// Qt writes each glyph by its number, and for each font a list of the letters that those are.
QString textOfPdf(const QByteArray& pdf) {
    const QMap<int, QString> objects = objectsOfPdf(pdf);
    QMap<int, QMap<int, QString>> lettersOfFont;
    for (const auto& [font, object] : objects.asKeyValueRange())
        for (const QRegularExpressionMatch& map : matchesOf(R"(/ToUnicode (\d+))", object))
            for (const QRegularExpressionMatch& range :
                 matchesOf(R"(<(\w{4})> <\w{4}> (\[.*?\]|<\w{4}>))",
                           objects[map.captured(1).toInt()].section("beginbfrange", 1)))
                for (int glyph = range.captured(1).toInt(nullptr, 16);
                     const QRegularExpressionMatch& code : matchesOf(R"(<(\w{4})>)", range.captured(2)))
                    lettersOfFont[font][glyph++] = QChar(code.captured(1).toUShort(nullptr, 16));
    QString text;
    int font = 0;
    for (const QString& object : objects)
        for (const QRegularExpressionMatch& match : matchesOf(R"(/F(\d+) [\d.]+ Tf|<(\w{4})> Tj)", object))
            if (match.hasCaptured(1))
                font = match.captured(1).toInt();
            else
                text += lettersOfFont[font][match.captured(2).toInt(nullptr, 16)];
    return text.simplified();
}

} // namespace

QByteArray unpackedContentOf(const QString& path) {
    QByteArray all;
    if (QFileInfo(path).isDir()) {
        for (const QFileInfo& file : QDir(path).entryInfoList(QDir::Files))
            all += unpackedContentOf(file.filePath());
        return all;
    }
    all = contentOf(path);
    if (all.startsWith("%PDF"))
        all += textOfPdf(all).toUtf8();
    for (const QRegularExpressionMatch& figure : matchesOf(R"(;base64,([^"]+))", QString::fromLatin1(all)))
        all += QByteArray::fromBase64(figure.captured(1).toLatin1());
    return all.toLower();
}

} // namespace mps
