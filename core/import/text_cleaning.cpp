#include "core/import/text_cleaning.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <QJsonValue>
#include <QRegularExpression>

#include <map>

namespace mps {
namespace {

QString withoutTags(QString text) {
    static const QRegularExpression breaks(QStringLiteral(R"(<br\s*/?>|</p>|</li>)"),
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tags(QStringLiteral("<[^<>]*>"));
    return text.replace(breaks, QStringLiteral("\n")).remove(tags);
}

/// The platforms escape only these, and some escape a repost's text a second time.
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

} // namespace

std::string cleanedText(const std::string& text, const std::vector<std::string>& steps) {
    if (steps.empty())
        return text;
    QString cleaned = QString::fromStdString(text);
    for (const std::string& step : steps) {
        if (step == "json-quotes")
            cleaned = cleaned.startsWith(u'"') ? QJsonValue::fromJson(cleaned.toUtf8()).toString(cleaned) : cleaned;
        else if (step == "backslash-n")
            cleaned.replace(QStringLiteral("\\n"), QStringLiteral("\n"));
        else if (step == "html-tags")
            cleaned = withoutTags(cleaned);
        else if (step == "html-entities")
            cleaned = withoutEntities(cleaned);
        else
            throw InputError(Text::tr("The format names {0} as a step of cleaning, and there is none such.")
                                 .with(quotedExcerpt(step)));
    }
    return cleaned.trimmed().toStdString();
}

} // namespace mps
