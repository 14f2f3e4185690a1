#include "ui/selection/value_list.h"

#include "core/figures/colours.h"
#include "core/figures/subjects/event_figures.h"
#include "core/reports/numbers.h"
#include "core/workflows/label_words.h"
#include "ui/widgets/bar_delegate.h"
#include "ui/widgets/icons.h"

#include <QScopedValueRollback>

namespace mps {

ValueList::ValueList(const QString& name, const QString& title) : TableView(name, title) {
    setSelectionMode(ExtendedSelection);
    setItemDelegateForColumn(1, new BarDelegate(this));
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!isRefilling_)
            Q_EMIT choiceChanged();
    });
}

void ValueList::clearValues() {
    const QScopedValueRollback refilling(isRefilling_, true);
    table().refresh(0);
}

void ValueList::showValues(const Facets& facets, const Filter& filter, std::vector<ValueCount> values) {
    constexpr size_t listedAtMost = 2000;
    const auto isWanted = [&](const ValueCount& own) { return std::ranges::count(filter.values, own.value) > 0; };
    if (values.size() > listedAtMost)
        values.erase(std::remove_if(values.begin() + listedAtMost, values.end(), std::not_fn(isWanted)), values.end());

    const QScopedValueRollback refilling(isRefilling_, true);
    table().refresh(std::min(table().rowCount(), static_cast<int>(values.size())));
    filter_ = filter;
    values_ = std::move(values);
    std::vector<std::string> names;
    most_ = 1;
    for (const ValueCount& own : values_) {
        names.push_back(own.value);
        most_ = std::max(most_, own.rows);
    }
    colours_ = coloursOfValues(facets, filter.kind, names);

    const QStringList titles{filter.kind == Filter::Kind::Class ? LabelWords::of(facets.dataset()).one
                                                                : filter.subject(),
                             titleOfRows(facets.dataset())};
    if (std::exchange(titles_, titles) != titles) {
        const auto swatch = [this](int row, int role) {
            return role == Qt::DecorationRole && colours_[row]
                       ? QVariant(swatchOf(paletteColour(colours_[row].value_or(0), palette())))
                       : QVariant();
        };
        const auto bar = [this](int row, int role) {
            return role == barRole ? QVariant(static_cast<double>(values_[row].rows) / most_) : QVariant();
        };
        table().reset(
            0, {{titles[0], [this](int row) { return filter_.shownValue(values_[row].value); }, false, {}, swatch},
                {titles[1], [this](int row) { return formatCount(values_[row].rows); }, true, {}, bar}});
        stretchColumn(0, 4 * fontMetrics().height());
    }
    table().refresh(static_cast<int>(values_.size()));

    QItemSelection chosen;
    for (int row = 0; row < std::ssize(values_); ++row)
        if (isWanted(values_[row]))
            chosen.select(table().index(row, 0), table().index(row, 1));
    selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect);
}

std::vector<std::string> ValueList::chosenValues() const {
    std::vector<std::string> chosen;
    std::ranges::transform(chosenRows(), std::back_inserter(chosen), [this](int row) { return values_[row].value; });
    return chosen;
}

} // namespace mps
