#include "ui/discover/message_tabs.h"

#include "core/reports/numbers.h"
#include "ui/session/session.h"
#include "ui/widgets/action_bar.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/message_actions.h"
#include "ui/widgets/row_tables.h"
#include "ui/widgets/table_model.h"

#include <QComboBox>
#include <QInputDialog>

namespace mps {
namespace {

/// Gives a list new rows, and keeps its place.
void refill(TableView& list, int rows, int place, std::vector<TableModel::Column> columns) {
    list.table().reset(rows, std::move(columns));
    list.stretchColumn(0, 7 * list.fontMetrics().height());
    list.chooseRow(std::clamp(place, 0, std::max(rows - 1, 0)));
}

} // namespace

MessageTabs::MessageTabs(Session& session, EventEditor& editor)
    : editor_(editor), members_(new TableView("eventMessages", tr("Messages of the event"))),
      doubts_(new TableView("doubts", tr("The least certain messages"))) {
    setObjectName("messageTabs");
    setDocumentMode(true);
    ActionBar* ofMembers = addList(members_, tr("Messages"));
    addMoves(*ofMembers);
    ofMembers->addLayout(addMessageActions(
        session, *members_, [this](int line) { return editor_.isOfOpenData() ? card_.messages[line] : -1; }));
    ActionBar* review = addList(doubts_, tr("Review"));
    review->add("keepEvent", tr("Keep"), Qt::Key_K, tr("It is in the right event."), [this] { settleDoubts(false); });
    review->add("takeRival", tr("To rival"), Qt::Key_R, tr("Move it to the rival event."),
                [this] { settleDoubts(true); });
    addMoves(*review);
}

ActionBar* MessageTabs::addList(TableView* list, const QString& title) {
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    auto* card = new Card({}, list);
    auto* bar = new ActionBar(card);
    card->body()->insertLayout(0, bar);
    card->body()->addWidget(wholeTextOf(*list));
    addTab(card, title);
    return bar;
}

void MessageTabs::addMoves(ActionBar& bar) {
    bar.add("moveTo", tr("Move to…"), Qt::Key_V, tr("Move the chosen messages to another event."),
            [this] { askWhereToMove(); });
    bar.add("newEvent", tr("New event"), Qt::Key_N, tr("Make an event of the chosen messages."), [this] {
        if (const std::vector<int> messages = chosenMessages(); !messages.empty())
            editor_.editOnWorker(tr("New event"), [messages](const Discovery& discovery, const Job&) {
                return withNewEventOf(discovery, messages);
            });
    });
    bar.add("toNoise", tr("Noise"), QKeySequence::Delete, tr("The chosen messages belong to no event."),
            [this] { moveChosen(noise); });
}

void MessageTabs::showMessages(const EventCard& card) {
    const int place = card.event == card_.event && !members_->chosenRows().empty() ? members_->chosenRows().front() : 0;
    members_->table().reset(0, {});
    card_ = card;
    const auto message = [this, space = editor_.discovery().space](int row) {
        return space->messages()[card_.messages[row]];
    };
    refill(*members_, static_cast<int>(card.messages.size()), place,
           {{tr("Message, the most typical first"), [message](int row) { return toQt(message(row).text); }},
            {tr("Time (UTC)"), [message](int row) { return formatTime(message(row).time); }}});
    members_->setColumnWidth(1, fontMetrics().horizontalAdvance(formatTime(0.0)) + 20);
    members_->setColumnHidden(1, !card.first);
}

void MessageTabs::showDoubts() {
    const ViewPointer view = reviewed_ = editor_.view();
    const auto first = [view](int row) { return view->doubts[row].messages.front(); };
    refill(*doubts_, view ? static_cast<int>(view->doubts.size()) : 0, 0,
           {{tr("Message, the least certain first"),
             [=](int row) { return QString::fromUtf8(view->discovery.space->messages().text(first(row))); }},
            {tr("Event"), [=](int row) { return view->nameOf(view->discovery.set.eventOf[first(row)]); }},
            {tr("Rival"), [=](int row) { return view->nameOf(view->doubts[row].rival); }, false,
             tr("The other event that has most of the messages like it.")},
            {tr("Certainty"), [=](int row) { return formatShare(view->doubts[row].certainty); }, true}});
    doubts_->narrowColumn(3, 5 * fontMetrics().height());
}

std::vector<int> MessageTabs::chosenMessages() const {
    std::vector<int> messages;
    if (currentIndex() == 0)
        std::ranges::transform(members_->chosenRows(), std::back_inserter(messages),
                               [this](int row) { return card_.messages[row]; });
    else
        for (const int row : doubts_->chosenRows())
            std::ranges::copy(reviewed_->doubts[row].messages, std::back_inserter(messages));
    return messages;
}

void MessageTabs::moveChosen(int event) {
    if (const std::vector<int> messages = chosenMessages(); !messages.empty())
        editor_.edit(tr("Move messages"), [&](EventSet& set) { set.move(messages, event); });
}

void MessageTabs::askWhereToMove() {
    const ViewPointer view = editor_.wholeView() ? editor_.wholeView() : editor_.view();
    const std::vector<int> messages = chosenMessages();
    if (messages.empty() || !view)
        return;
    QStringList names;
    std::ranges::transform(view->cards, std::back_inserter(names),
                           [&](const EventCard& card) { return view->nameOf(card.event); });
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Move messages"));
    dialog->setLabelText(tr("To this event (type to find it):"));
    dialog->setComboBoxItems(names);
    connect(dialog, &QDialog::accepted, this, [this, dialog, view, messages] {
        const int event = view->cards[dialog->findChild<QComboBox*>()->currentIndex()].event;
        if (event < std::ssize(editor_.discovery().set.events) && view->discovery.space == editor_.discovery().space)
            editor_.edit(tr("Move messages"), [&](EventSet& set) { set.move(messages, event); });
    });
    dialog->open();
}

void MessageTabs::settleDoubts(bool takesRival) {
    const std::vector<int> rows = doubts_->chosenRows();
    if (rows.empty())
        return;
    editor_.edit(tr("Review"), [&](EventSet& set) {
        for (const int row : rows) {
            const Doubt& doubt = reviewed_->doubts[row];
            set.move(doubt.messages, takesRival ? doubt.rival : set.eventOf[doubt.messages.front()]);
        }
    });
    doubts_->chooseRow(rows.back() + 1);
}

} // namespace mps
