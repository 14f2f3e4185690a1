#include "core/io/formats/json_path.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <algorithm>

namespace mps {
namespace {

constexpr qsizetype longestPath = 1000;

} // namespace

JsonPath::JsonPath(const QString& text) : startsAtParent_(text.startsWith(u'^')) {
    int depth = 0;
    QString step;
    for (const QChar character : text.mid(startsAtParent_ ? 1 : 0) + u'.') {
        depth += character == u'[' ? 1 : character == u']' ? -1 : 0;
        if (depth < 0 || text.size() > longestPath)
            break;
        if (depth > 0 || character != u'.')
            step += character;
        else if (!step.isEmpty())
            steps_.push_back(stepOf(std::exchange(step, {})));
    }
    if (depth != 0 || text.size() > longestPath)
        throw InputError(Text::tr("{0} is not a path to a value: its brackets do not match, or it is too long.")
                             .with(quotedExcerpt(text.toStdString())));
}

JsonPath::Step JsonPath::stepOf(QString text) {
    Step step;
    if (const qsizetype bracket = text.indexOf(u'['); bracket >= 0) {
        const QString inside = text.mid(bracket + 1).chopped(1);
        const QString wanted = inside.section(u'=', 1);
        step.spreads = true;
        step.matchKey = inside.section(u'=', 0, 0);
        if (wanted.startsWith(u'\''))
            step.matchText = wanted.mid(1, wanted.size() - 2);
        else if (!wanted.isEmpty())
            step.matchPath = std::make_shared<const JsonPath>(wanted);
        text.truncate(bracket);
    }
    step.isOptional = text.endsWith(u'?');
    step.key = text.chopped(step.isOptional ? 1 : 0);
    return step;
}

void JsonPath::take(const Step& step, const JsonRecord& from, const QStringList& matches,
                    std::vector<JsonRecord>& found) {
    JsonRecord next{from.value[step.key], from.value};
    if (step.key.isEmpty() || (step.isOptional && next.value.isUndefined()))
        next = from;
    if (next.value.isUndefined() || next.value.isNull())
        return;
    if (!step.spreads) {
        found.push_back(next);
        return;
    }
    const QJsonArray items = next.value.isArray() ? next.value.toArray() : QJsonArray{next.value};
    for (const QJsonValueConstRef item : items)
        if (step.matchKey.isEmpty() || matches.contains(item[step.matchKey].toVariant().toString()))
            found.push_back({item, next.parent});
}

std::vector<JsonRecord> JsonPath::find(const JsonRecord& record) const {
    std::vector<JsonRecord> reached{startsAtParent_ ? JsonRecord{record.parent} : record};
    for (const Step& step : steps_) {
        QStringList matches;
        if (!step.matchPath)
            matches << step.matchText;
        else
            for (const JsonRecord& match : step.matchPath->find(record))
                matches << match.value.toVariant().toString();
        std::vector<JsonRecord> next;
        for (const JsonRecord& from : reached)
            if (!matches.isEmpty())
                take(step, from, matches, next);
        reached = std::move(next);
        if (reached.empty())
            break;
    }
    return reached;
}

bool JsonPath::isList() const {
    return std::ranges::any_of(steps_, [](const Step& step) { return step.spreads && step.matchKey.isEmpty(); });
}

} // namespace mps
