#include "ui/overview/fact_tabs.h"

#include "core/workflows/situation/accounts.h"
#include "ui/session/selector.h"
#include "ui/session/session.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table_model.h"
#include "ui/widgets/when_shown.h"

#include <QPushButton>

namespace mps {

struct FactTabs::Facts {
    Facts(const Facets& facets, const SelectedRows& selected, const Job& job)
        : dataset(facets.data->source), situation(facets.situation), rows(selected.rows) {
        if (!situation)
            return;
        std::vector<int> typicalFirst;
        std::vector<bool> isListed(selected.total());
        for (const EventCard& card :
             narrowedCards(situation->cards, dataset->messages, [&](int row) { return selected.contains(row); })) {
            stories.insert(stories.end(), card.stories.begin(), card.stories.end());
            for (const int row : card.messages)
                isListed[typicalFirst.emplace_back(row)] = true;
        }
        std::ranges::copy_if(rows, std::back_inserter(typicalFirst), [&](int row) { return !isListed[row]; });
        if (selected.selection.find(Filter::Kind::Search) == nullptr)
            rows = std::move(typicalFirst);
        if (facets.sorting && selected.selection.find(Filter::Kind::Category) != nullptr)
            std::ranges::stable_sort(rows, std::greater<>(), [&](int row) { return facets.sorting->confidence[row]; });
        figures = figuresAmong(rows, situation->claims, dataset->messages);
        accounts = accountsAmong(rows, *situation->space, job);
    }

    [[nodiscard]] QString textOf(int row) const { return QString::fromUtf8(dataset->messages.text(row)); }
    [[nodiscard]] QString timeOf(int row) const { return formatTime(dataset->messages.time(row)); }

    DatasetPointer dataset;
    SituationPointer situation;
    std::vector<int> rows;
    std::vector<ReportedFigure> figures;
    std::vector<NotableAccount> accounts;
    std::vector<Story> stories;
};

FactTabs::FactTabs(Session& session)
    : session_(session), messages_(addList("situationMessages", tr("Messages"))),
      stories_(addList("stories", tr("Stories"))), figures_(addList("figures", tr("Reported figures"))),
      accounts_(addList("accounts", tr("Accounts"))) {
    setObjectName("factTabs");
    setDocumentMode(true);
    auto* gathering = new WhenShown(this, [this] { gather(); });
    connect(&session.selector(), &Selector::rowsChanged, gathering, &WhenShown::request);
    for (const auto signal : {&Session::previewChanged, &Session::datasetChanged}) {
        connect(&session, signal, this, &FactTabs::clearFacts);
        connect(&session, signal, gathering, &WhenShown::request);
    }

    QPushButton* select = actionButton("selectAccount", tr("Only what this account wrote"), {}, [this] {
        if (const std::vector<int> chosen = accounts_->chosenRows(); !chosen.empty()) {
            setCurrentIndex(0);
            session_.selector().set({Filter::Kind::Account, facts_->accounts[chosen.front()].names});
        }
    });
    setCornerWidget(select);
    select->hide();
    const auto update = [this, select] {
        select->setVisible(currentWidget() == accounts_->parentWidget());
        select->setEnabled(!accounts_->chosenRows().empty());
    };
    connect(this, &QTabWidget::currentChanged, select, update);
    connect(accounts_->selectionModel(), &QItemSelectionModel::selectionChanged, select, update);
    connect(&accounts_->table(), &QAbstractItemModel::modelReset, select, update);

    opensMessages(stories_, [](const Facts& facts, int row) {
        return std::pair(toQt(facts.stories[row].name), facts.stories[row].messages);
    });
    opensMessages(accounts_, [](const Facts& facts, int row) {
        return std::pair(toQt(join(facts.accounts[row].names, ", ")), facts.accounts[row].messages);
    });
    opensMessages(figures_, [](const Facts& facts, int row) {
        const Claim& claim = facts.figures[row].first;
        std::vector<int> rows = facts.rows;
        std::erase_if(rows, [&](int each) {
            const auto own = std::ranges::equal_range(facts.situation->claims, each, {}, &Claim::row);
            return std::ranges::count(own, Claim{each, claim.harm, claim.number}) == 0;
        });
        return std::pair(tr("%1: %2").arg(harmLabel(claim.harm), formatCount(claim.number)), rows);
    });
    // Later, or the tabs would move before the click has found its own.
    connect(
        this, &QTabWidget::tabBarClicked, this,
        [this] {
            if (facts_ && tabText(0) != tr("Messages"))
                listMessages(facts_->rows, tr("Messages"));
        },
        Qt::QueuedConnection);
}

void FactTabs::opensMessages(TableView* list,
                             const std::function<std::pair<QString, std::vector<int>>(const Facts&, int row)>& of) {
    list->setToolTip(plainToolTip(tr("A double click or Enter shows a row's messages.")));
    connect(list, &TableView::activated, this, [this, of](const QModelIndex& index) {
        auto [title, rows] = of(*facts_, index.row());
        listMessages(std::move(rows), tr("Messages: %1").arg(title.left(40).replace(u'&', "&&")));
        setCurrentIndex(0);
    });
}

void FactTabs::listMessages(std::vector<int> rows, const QString& title) {
    const auto shown = std::make_shared<const std::vector<int>>(std::move(rows));
    messages_->table().reset(
        static_cast<int>(shown->size()),
        {{tr("Time (UTC)"), [facts = facts_, shown](int row) { return facts->timeOf((*shown)[row]); }},
         {facts_->situation ? tr("Message, the most telling first") : tr("Message"),
          [facts = facts_, shown](int row) { return facts->textOf((*shown)[row]); }}});
    messages_->fitColumns(280);
    setTabText(0, title);
}

TableView* FactTabs::addList(const char* name, const QString& title) {
    auto* list = new TableView(name, title);
    addTab(new Card({}, list), title);
    return list;
}

void FactTabs::gather() {
    if (session_.hasMessages() && !session_.preview())
        runner_.start([facets = session_.selector().facets(), selected = session_.selector().rows()](
                          const Job& job) { return std::make_shared<const Facts>(facets, *selected, job); },
                      std::bind_front(&FactTabs::fill, this));
}

void FactTabs::clearFacts() {
    runner_.abandon();
    facts_ = nullptr;
    for (const TableView* list : {messages_, stories_, figures_, accounts_})
        list->table().reset(0, {});
}

void FactTabs::fill(const std::shared_ptr<const Facts>& facts) {
    const auto refill = [](TableView* list, size_t rows, std::vector<TableModel::Column> columns) {
        list->table().reset(static_cast<int>(rows), std::move(columns));
        list->fitColumns(280);
    };
    facts_ = facts;
    listMessages(facts->rows, tr("Messages"));
    setTabText(indexOf(figures_->parentWidget()),
               facts->situation && facts->figures.empty() ? tr("No reported figures") : tr("Reported figures"));
    refill(
        stories_, facts->stories.size(),
        {{tr("Story"), [facts](int row) { return toQt(facts->stories[row].name); }},
         {tr("Messages"), [facts](int row) { return formatCount(std::ssize(facts->stories[row].messages)); }, true},
         {tr("A typical message"), [facts](int row) { return facts->textOf(facts->stories[row].messages.front()); }}});
    refill(figures_, facts->figures.size(),
           {{tr("Claim"), [facts](int row) { return harmLabel(facts->figures[row].first.harm); }, false,
             tr("What messages say, unverified. Do not add these up: they may count the same people.")},
            {tr("People"), [facts](int row) { return formatCount(facts->figures[row].first.number); }, true},
            {tr("Messages"), [facts](int row) { return formatCount(facts->figures[row].messages); }, true},
            {tr("First said (UTC)"), [facts](int row) { return facts->timeOf(facts->figures[row].first.row); }},
            {tr("The message"), [facts](int row) { return facts->textOf(facts->figures[row].first.row); }}});
    refill(accounts_, facts->accounts.size(),
           {{tr("Why it stands out"), [facts](int row) { return reasonLabel(facts->accounts[row].reason); }},
            {tr("Messages"), [facts](int row) { return formatCount(std::ssize(facts->accounts[row].messages)); }, true},
            {tr("Accounts"), [facts](int row) { return toQt(join(facts->accounts[row].names, ", ")); }}});
}

} // namespace mps
