#include "ui/situation/fact_tabs.h"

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
    for (const TableView* list : {messages_, stories_, categories_, figures_, accounts_})
        list->table().reset(0, {});
}

void FactTabs::fill(const std::shared_ptr<const Facts>& facts) {
    const auto refill = [](TableView* list, size_t rows, std::vector<TableModel::Column> columns) {
        list->table().reset(static_cast<int>(rows), std::move(columns));
        list->fitColumns(280);
    };
    refill(messages_, facts->rows.size(),
           {{tr("Time (UTC)"), [facts](int row) { return facts->timeOf(facts->rows[row]); }},
            {tr("Message, the most typical first"), [facts](int row) { return facts->textOf(facts->rows[row]); }}});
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
