#include "ui/teach/totals_table.h"

#include "core/figures/colours.h"
#include "core/reports/numbers.h"
#include "ui/widgets/bar_delegate.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QtMath>

namespace mps {

TotalsTable::TotalsTable(const QString& name) : TableView(name, tr("Categories")) {
    const auto bar = [this](int row, int role) {
        const double most = std::ranges::max(totals_, {}, &Total::estimate).estimate;
        return role == barRole ? QVariant(totals_[row].estimate / std::max(most, 1.0)) : QVariant();
    };
    const auto range = [this](int row) {
        const std::optional<Interval>& own = totals_[row].interval;
        return own ? keptLeftToRight(formatCount(qFloor(own->low)) + u'–' + formatCount(qCeil(own->high))) : QString();
    };
    table().reset(0, {{tr("Category"),
                       [this](int row) { return toQt(sorting_->fit->scheme.categories[row].shownName()); },
                       false,
                       {},
                       [this](int row, int role) {
                           return role == Qt::DecorationRole
                                      ? QVariant(swatchOf(paletteColour(colourOfCategory(row), palette())))
                                      : QVariant();
                       }},
                      {tr("Messages"), [this](int row) { return formatCount(qRound(totals_[row].estimate)); }, true,
                       tr("Once ten rows that were drawn at random have labels, these correct the counts."), bar},
                      {tr("Range"), range, true, tr("The 95% interval. More labels narrow it.")},
                      {tr("Yours"), [this](int row) { return formatCount(totals_[row].labelled); }, true,
                       tr("The messages that you have labelled, with their copies.")}});
    setItemDelegateForColumn(1, new BarDelegate(this));
    stretchColumn(0, 3 * fontMetrics().height());
    narrowColumn(2, fontMetrics().horizontalAdvance(QStringLiteral("00,000–00,000")) + 12);
}

void TotalsTable::showTotals(const SortingPointer& sorting, std::vector<Total> counts) {
    setColumnHidden(2, !sorting || !counts.empty() || sorting->checks.size() < checksAtLeast);
    const int count = sorting ? static_cast<int>(sorting->totals.size()) : 0;
    if (count < table().rowCount())
        table().refresh(count);
    sorting_ = sorting;
    totals_ = std::move(counts);
    if (totals_.empty() && sorting)
        totals_ = sorting->totals;
    table().refresh(count);
}

} // namespace mps
