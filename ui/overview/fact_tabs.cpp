#include "ui/overview/fact_tabs.h"

#include "core/workflows/situation/accounts.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table_model.h"

namespace mps {

struct FactTabs::Facts {
    Facts(SituationPointer own, std::vector<int> ownRows, const EventCard* card)
        : situation(std::move(own)), rows(std::move(ownRows)), categories(situation->categoriesAmong(rows)),
          figures(figuresAmong(rows, situation->claims, situation->messages())),
          accounts(accountsAmong(rows, *situation->space)) {
        std::vector<bool> isShown(situation->messages().size());
        for (const int row : rows)
            isShown[row] = true;
        for (const EventCard& event : card ? std::span(card, 1) : std::span(situation->cards))
            stories.insert(stories.end(), event.stories.begin(), event.stories.end());
        for (Story& story : stories)
            std::erase_if(story.messages, [&](int row) { return !isShown[row]; });
        std::erase_if(stories, [](const Story& story) { return story.messages.empty(); });
    }

    [[nodiscard]] QString textOf(int row) const { return QString::fromUtf8(situation->messages().text(row)); }
    [[nodiscard]] QString timeOf(int row) const { return formatTime(situation->messages().time(row)); }

    SituationPointer situation;
    std::vector<int> rows;
    std::vector<CategoryCount> categories;
    std::vector<ReportedFigure> figures;
    std::vector<NotableAccount> accounts;
    std::vector<Story> stories;
};

FactTabs::FactTabs()
    : messages_(addList("situationMessages", tr("Messages"))), stories_(addList("stories", tr("Stories"))),
      categories_(addList("situationCategories", tr("Categories"))),
      figures_(addList("figures", tr("Reported figures"))), accounts_(addList("accounts", tr("Accounts"))) {
    setObjectName("factTabs");
    setDocumentMode(true);
    opensMessages(stories_, [](const Facts& facts, int row) {
        return std::pair(toQt(facts.stories[row].name), facts.stories[row].messages);
    });
    opensMessages(categories_, [](const Facts& facts, int row) {
        const int category = facts.categories[row].category;
        const Sorting& sorting = *facts.situation->sorting;
        std::vector<int> rows = facts.rows;
        std::erase_if(rows, [&](int each) { return sorting.categoryOfRow[each] != category; });
        std::ranges::stable_sort(rows, std::greater<>(), [&](int each) { return sorting.confidence[each]; });
        return std::pair(facts.situation->shownNameOf(category), rows);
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
    connect(this, &QTabWidget::tabBarClicked, this, [this] {
        if (facts_ && tabText(0) != tr("Messages"))
            listMessages(facts_->rows, tr("Messages"));
    });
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
         {tr("Message, the most typical first"),
          [facts = facts_, shown](int row) { return facts->textOf((*shown)[row]); }}});
    messages_->fitColumns(280);
    setTabText(0, title);
}

TableView* FactTabs::addList(const char* name, const QString& title) {
    auto* list = new TableView(name, title);
    addTab(new Card({}, list), title);
    return list;
}

void FactTabs::showFacts(const SituationPointer& situation, const std::vector<int>& rows, const EventCard* card) {
    if (situation) {
        runner_.start([=](const Job&) { return std::make_shared<const Facts>(situation, rows, card); },
                      std::bind_front(&FactTabs::fill, this));
        return;
    }
    runner_.abandon();
    facts_ = nullptr;
    for (const TableView* list : {messages_, stories_, categories_, figures_, accounts_})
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
               facts->figures.empty() ? tr("No reported figures") : tr("Reported figures"));
    refill(
        stories_, facts->stories.size(),
        {{tr("Story"), [facts](int row) { return toQt(facts->stories[row].name); }},
         {tr("Messages"), [facts](int row) { return formatCount(std::ssize(facts->stories[row].messages)); }, true},
         {tr("A typical message"), [facts](int row) { return facts->textOf(facts->stories[row].messages.front()); }}});
    refill(
        categories_, facts->categories.size(),
        {{tr("Category"), [facts](int row) { return facts->situation->shownNameOf(facts->categories[row].category); }},
         {tr("Messages"), [facts](int row) { return formatCount(facts->categories[row].messages); }, true},
         {tr("A typical message"), [facts](int row) { return facts->textOf(facts->categories[row].typical); }}});
    refill(figures_, facts->figures.size(),
           {{tr("Claim"), [facts](int row) { return harmLabel(facts->figures[row].first.harm); }, false,
             tr("What messages say, unverified. Do not add these up: they may count the same people.")},
            {tr("People"), [facts](int row) { return formatCount(facts->figures[row].first.number); }, true},
            {tr("Messages"), [facts](int row) { return formatCount(facts->figures[row].messages); }, true},
            {tr("First said (UTC)"), [facts](int row) { return facts->timeOf(facts->figures[row].first.row); }},
            {tr("The message"), [facts](int row) { return facts->textOf(facts->figures[row].first.row); }}});
    refill(accounts_, facts->accounts.size(),
           {{tr("Why it stands out"), [facts](int row) { return reasonLabel(facts->accounts[row].reason); }},
            {tr("Messages"), [facts](int row) { return formatCount(facts->accounts[row].messages); }, true},
            {tr("Accounts"), [facts](int row) { return toQt(join(facts->accounts[row].names, ", ")); }}});
}

} // namespace mps
