#include "core/import/text_cleaning.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/html_entities.h"

#include <QJsonValue>
#include <QRegularExpression>

#include <map>

namespace mps {
namespace {

constexpr const char* stepForUsers = "user-addresses";

QString withoutTags(QString text) {
    static const QRegularExpression breaks(QStringLiteral(R"(<br\s*/?>|</p>|</li>)"),
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tags(QStringLiteral("<[^<>]*>"));
    return text.replace(breaks, QStringLiteral("\n")).remove(tags);
}

/// Meta writes each byte of UTF-8 as a letter of its own.
QString withBytesJoined(const QString& text) {
    const QByteArray bytes = text.toLatin1();
    return QString::fromLatin1(bytes) == text && bytes.isValidUtf8() ? QString::fromUtf8(bytes) : text;
}

/// https://social.example/users/heron is heron@social.example, and a post's at:// address starts with its author.
QString userOfAddress(QString text) {
    static const QRegularExpression actor(QStringLiteral(R"(\Ahttps://([^/\s]+)/(?:\w+/)*@?([^/\s]+)\z)"));
    return text.startsWith("at://") ? text.section(u'/', 2, 2) : text.replace(actor, QStringLiteral(R"(\2@\1)"));
}

} // namespace

std::string cleanedText(std::string text, const std::vector<std::string>& steps, bool isUser) {
    const auto changesNothing = [&](std::string_view step) {
        return (step == "html-entities" && text.find('&') == std::string::npos) || (step == stepForUsers && !isUser);
    };
    if (std::ranges::all_of(steps, changesNothing))
        return text;
    QString cleaned = QString::fromStdString(text);
    for (const std::string& step : steps) {
        if (step == "json-quotes")
            cleaned = cleaned.startsWith(u'"') ? QJsonValue::fromJson(cleaned.toUtf8()).toString(cleaned) : cleaned;
        else if (step == "backslash-n")
            cleaned.replace(QStringLiteral("\\n"), QStringLiteral("\n"));
        else if (step == "utf8-bytes")
            cleaned = withBytesJoined(cleaned);
        else if (step == stepForUsers)
            cleaned = isUser ? userOfAddress(cleaned) : cleaned;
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
