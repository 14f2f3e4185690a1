#include "ui/discover/card_list.h"

#include "core/base/text.h"
#include "core/figures/colours.h"
#include "core/figures/subjects/event_figures.h"
#include "core/reports/numbers.h"
#include "ui/widgets/labels.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace mps {
namespace {

constexpr int linesOfCard = 5;
constexpr size_t typicalShown = 2;

} // namespace

class CardList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(CardList& list) : QStyledItemDelegate(&list), list_(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const EventCard& card = list_.cards_[index.row()];
        const Discovery& discovery = list_.view_->discovery;
        const Verdict verdict = card.event == noise ? Verdict::Discarded : discovery.set.events[card.event].verdict;
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QColor muted = option.palette.color(QPalette::PlaceholderText);
        const QColor text = verdict == Verdict::Discarded ? muted : option.palette.color(QPalette::Text);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isChosen ? QPen(option.palette.color(QPalette::Active, QPalette::Highlight), 2)
                                 : QPen(faded(option.palette, 0.14F)));
        painter->setBrush(faded(option.palette, isChosen ? 0.06F : 0));
        painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 5, 5);

        const int height = option.fontMetrics.height();
        const int sparkWidth = 6 * height;
        const QRect inner = option.rect.adjusted(10, 6, -10, -6);
        const auto placed = [&](const QRect& box) { return QStyle::visualRect(option.direction, option.rect, box); };
        const auto write = [&](int line, const QString& words, const QColor& colour, int reserved = 0) {
            const QRect box(inner.left(), inner.top() + line * height, inner.width() - reserved, height);
            painter->setPen(colour);
            painter->setFont(scaledFont(option.font, 1, line == 0));
            painter->setLayoutDirection(readsRightToLeft(words) ? Qt::RightToLeft : Qt::LeftToRight);
            painter->drawText(
                placed(box),
                static_cast<int>(QStyle::visualAlignment(option.direction, Qt::AlignLeft) | Qt::AlignVCenter) |
                    Qt::TextDontClip,
                painter->fontMetrics().elidedText(withLatinRunsKept(words.left(400).simplified()), Qt::ElideRight,
                                                  box.width()));
        };
        write(0, (verdict == Verdict::Accepted ? "✓ " : "") + list_.view_->nameOf(card.event),
              verdict == Verdict::Accepted ? option.palette.color(QPalette::Link) : text, sparkWidth);
        write(1, factsOf(card, verdict), muted);
        write(2, toQt(join(card.entities, " · ")), text);
        for (int line = 0; std::cmp_less(line, std::min(typicalShown, card.messages.size())); ++line)
            write(3 + line, QString::fromUtf8(discovery.space->messages().text(card.messages[line])), muted);
        const int colour = colourOf(discovery.set, card.event);
        paintSparkline(*painter, placed({inner.right() - sparkWidth + 4, inner.top(), sparkWidth - 4, height}),
                       card.timeline.counts, colour < 0 ? muted : seriesColour(colour, option.palette));
        painter->restore();
    }

private:
    static QString factsOf(const EventCard& card, Verdict verdict) {
        QStringList facts{CardList::tr("Messages: %1").arg(formatCount(std::ssize(card.messages)))};
        if (card.event != noise && verdict != Verdict::Candidate)
            facts.prepend(verdictLabel(verdict));
        if (card.first)
            facts << CardList::tr("%1 to %2")
                         .arg(keptLeftToRight(formatTime(card.first)), keptLeftToRight(formatTime(card.last)));
        return facts.join(" · ");
    }

    CardList& list_;
};

CardList::CardList() : TableView("eventCards", tr("Events")) {
    setItemDelegate(new Delegate(*this));
    setSelectionMode(ExtendedSelection);
    setAlternatingRowColors(false);
    setVerticalScrollMode(ScrollPerPixel);
    horizontalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(linesOfCard * fontMetrics().height() + 12);
    table().reset(0, {{tr("Event"), [this](int row) { return view_->nameOf(cards_[row].event); }}});
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!isRefilling_)
            Q_EMIT choiceChanged();
    });
}

std::vector<int> CardList::chosenEvents() const {
    std::vector<int> events;
    for (const int row : chosenRows())
        if (cards_[row].event != noise)
            events.push_back(cards_[row].event);
    return events;
}

void CardList::showCards(const ViewPointer& view, CardOrder order) {
    const bool isSameData = view && view_ && view->discovery.space == view_->discovery.space;
    std::vector<int> before;
    for (const int row : isSameData ? chosenRows() : std::vector<int>())
        before.push_back(cards_[row].event);
    const int place = isSameData ? std::max(currentIndex().row(), 0) : 0;
    isRefilling_ = true;
    table().refresh(0);
    view_ = view;
    cards_ = view ? view->cards : std::vector<EventCard>();
    sortCards(cards_, order);
    table().refresh(static_cast<int>(cards_.size()));
    for (int row = 0; row < std::ssize(cards_); ++row)
        if (std::ranges::count(before, cards_[row].event) > 0)
            selectionModel()->setCurrentIndex(table().index(row, 0), QItemSelectionModel::Select);
    if (chosenRows().empty() && !cards_.empty())
        chooseRow(std::min(place, static_cast<int>(cards_.size()) - 1));
    scrollTo(currentIndex());
    isRefilling_ = false;
    Q_EMIT choiceChanged();
}

} // namespace mps
