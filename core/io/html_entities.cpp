#include "core/io/html_entities.h"

#include <QHash>
#include <QRegularExpression>

namespace mps {

// Some platforms escape a repost's text a second time.
QString withoutEntities(const QString& text) {
    static const QRegularExpression entity(
        QStringLiteral(R"(&(?:amp;)*(?:(lt|gt|quot|apos|nbsp|amp)|#(\d{2,6})|#[xX]([0-9a-fA-F]{2,5}));)"));
    static const QHash<QString, char32_t> named{{"lt", '<'},    {"gt", '>'},   {"quot", '"'},
                                                {"apos", '\''}, {"nbsp", ' '}, {"amp", '&'}};
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(text)) {
        const char32_t code = match.hasCaptured(1)   ? named[match.captured(1)]
                              : match.hasCaptured(2) ? match.captured(2).toUInt()
                                                     : match.captured(3).toUInt(nullptr, 16);
        plain += text.mid(copied, match.capturedStart() - copied) +
                 (QChar::isPrint(code) || code == '\n' ? QString::fromUcs4(&code, 1) : match.captured());
        copied = match.capturedEnd();
    }
    return plain + text.mid(copied);
}

} // namespace mps
