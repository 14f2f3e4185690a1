#include "core/formats/import/text_cleaning.h"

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

/// The platforms escape only these.
QString withoutEntities(QString text) {
    for (const auto& [entity, character] : {std::pair{"&lt;", "<"},
                                            {"&gt;", ">"},
                                            {"&quot;", "\""},
                                            {"&#39;", "'"},
                                            {"&apos;", "'"},
                                            {"&nbsp;", " "},
                                            {"&amp;", "&"}})
        text.replace(QLatin1StringView(entity), QLatin1StringView(character));
    return text;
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
