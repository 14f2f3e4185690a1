#include "core/workflows/selection/selection.h"

#include "core/base/archive.h"
#include "core/data/scheme.h"
#include "core/reports/numbers.h"

#include <QJsonObject>

namespace mps {

QString Filter::subject() const {
    return toQt(std::array<std::string, 9>{Text::tr("Period (UTC)"), Text::tr("Event"), Text::tr("Category"),
                                           Text::tr("Place"), Text::tr("Account"), Text::tr("Label"), Text::tr("Check"),
                                           column, isByMeaning ? Text::tr("Like") : Text::tr("Words")}
                    .at(static_cast<size_t>(kind)));
}

QString Filter::shownValue(const std::string& value) const {
    if (value.empty())
        return toQt(kind == Kind::Event   ? Text::tr("No event")
                    : kind == Kind::Class ? Text::tr("No label")
                                          : Text::tr("(empty)"));
    if (kind == Kind::Category)
        return toQt(Category{value}.shownName());
    return kind == Kind::Place || kind == Kind::Check ? toQt(value).section(u'\t', 0, 0) : toQt(value);
}

QString Filter::shownRange() const {
    const auto shown = [this](double end) {
        return kind == Kind::Period ? formatTime(end) : QString::number(end, 'g', 15);
    };
    if (!range)
        return {};
    return range->second >= noLimit   ? "≥ " + shown(range->first)
           : range->first <= -noLimit ? "≤ " + shown(range->second)
                                      : shown(range->first) + " – " + shown(range->second);
}

QString Filter::title() const {
    QStringList parts;
    std::ranges::transform(values, std::back_inserter(parts), std::bind_front(&Filter::shownValue, this));
    if (range)
        parts << shownRange();
    return toQt((isExcluding ? Text::tr("{0}: not {1}") : Text::tr("{0}: {1}"))
                    .with(subject().toStdString(), parts.join(" | ").toStdString()));
}

const Filter* Selection::find(Filter::Kind kind, const std::string& column) const {
    const auto own = std::ranges::find_if(
        filters, [&](const Filter& filter) { return filter.kind == kind && filter.column == column; });
    return own == filters.end() ? nullptr : &*own;
}

Selection Selection::with(const Filter& filter) const {
    Selection next = *this;
    auto place = next.filters.end();
    if (const Filter* earlier = find(filter.kind, filter.column))
        place = next.filters.erase(next.filters.begin() + (earlier - filters.data()));
    if (!filter.values.empty() || filter.range)
        next.filters.insert(place, filter);
    return next;
}

std::string Selection::shareableTitle(const std::function<std::string(const std::string&)>& redact) const {
    std::vector<std::string> parts;
    for (Filter filter : filters) {
        if (filter.kind == Filter::Kind::Account || filter.kind == Filter::Kind::Column) {
            filter.values = {Text::tr("(withheld)")};
            filter.range.reset();
        } else if (filter.kind != Filter::Kind::Place && filter.kind != Filter::Kind::Check) {
            std::ranges::transform(filter.values, filter.values.begin(), redact);
        }
        parts.push_back(filter.title().toStdString());
    }
    return join(parts, "; ");
}

QJsonArray Selection::toJson() const {
    QJsonArray list;
    for (const Filter& filter : filters) {
        QJsonArray values;
        std::ranges::transform(filter.values, std::back_inserter(values), toQt);
        list.append(
            QJsonObject{{"kind", static_cast<int>(filter.kind)},
                        {"values", values},
                        {"column", toQt(filter.column)},
                        {"range", filter.range ? QJsonArray{filter.range->first, filter.range->second} : QJsonArray()},
                        {"excluding", filter.isExcluding},
                        {"by_meaning", filter.isByMeaning}});
    }
    return list;
}

Selection Selection::fromJson(const QJsonArray& list) {
    Selection selection;
    for (const QJsonValueConstRef own : list) {
        const int kind = own[u"kind"].toInt(-1);
        Archive::require(kind >= 0 && kind <= static_cast<int>(Filter::Kind::Search), "filter");
        Filter filter{.kind = static_cast<Filter::Kind>(kind),
                      .column = own[u"column"].toString().toStdString(),
                      .isExcluding = own[u"excluding"].toBool(),
                      .isByMeaning = own[u"by_meaning"].toBool()};
        for (const QJsonValueConstRef value : own[u"values"].toArray())
            filter.values.push_back(value.toString().toStdString());
        if (const QJsonArray range = own[u"range"].toArray(); range.size() == 2)
            filter.range = {range[0].toDouble(), range[1].toDouble()};
        selection = selection.with(filter);
    }
    return selection;
}

} // namespace mps
