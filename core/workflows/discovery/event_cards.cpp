#include "core/workflows/discovery/event_cards.h"

#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/data/graph/graph.h"
#include "core/features/tokenizer.h"
#include "core/inspection/distinctive.h"
#include "core/reports/numbers.h"

#include <QJsonObject>

#include <set>

namespace mps {
namespace {

constexpr int sparklineSteps = 32;
constexpr size_t wordsInName = 3;
constexpr size_t entitiesShown = 5;
constexpr size_t termsOfTypical = 20;
constexpr double growthDamping = 5;

/// The distinctive nodes of one type. A text counts once, however often it was reposted.
class Terms {
public:
    Terms(const EventSpace& space, const std::string& letter) : posts_(space.graph.posts) {
        const std::optional<int> relation = space.relationTo(letter);
        if (!relation)
            return;
        const Graph& graph = *space.data->graph;
        SparseRows rows;
        for (const std::vector<int>& copies : posts_.messages) {
            for (SparseMatrix::InnerIterator link(graph.adjacency(*relation), copies.front()); link; ++link)
                rows.add(link.index(), 1);
            rows.endRow();
        }
        names_ = &graph.nodeNames(graph.schema().relations[*relation].target);
        links_ = rows.finish(static_cast<int>(names_->size()));
        overall_ = rowsOfEachColumn(links_);
    }

    [[nodiscard]] std::vector<std::string> of(const std::vector<int>& messages, size_t count) const {
        std::vector<std::string> terms;
        if (names_ == nullptr)
            return terms;
        for (const Distinctive& term : distinctiveColumns(links_, overall_, postsOf(messages), count))
            terms.push_back((*names_)[term.column]);
        return terms;
    }

    /// Typical messages hold many of the distinctive terms. Copies come last.
    void putTypicalFirst(std::vector<int>& messages) const {
        if (names_ == nullptr)
            return;
        Eigen::VectorXf worth = Eigen::VectorXf::Zero(links_.cols());
        for (const auto& [column, holders] : distinctiveColumns(links_, overall_, postsOf(messages), termsOfTypical))
            worth[column] = std::sqrt(static_cast<float>(holders));
        std::vector<std::tuple<bool, float, int>> order;
        for (const int message : messages) {
            const int post = posts_.ofMessage[message];
            order.emplace_back(posts_.messages[post].front() != message, -links_.row(post).dot(worth), message);
        }
        std::ranges::sort(order);
        std::ranges::transform(order, messages.begin(), [](const auto& entry) { return std::get<2>(entry); });
    }

private:
    [[nodiscard]] std::vector<int> postsOf(const std::vector<int>& messages) const {
        std::vector<int> own;
        std::ranges::transform(messages, std::back_inserter(own),
                               [&](int message) { return posts_.ofMessage[message]; });
        std::ranges::sort(own);
        own.erase(std::ranges::unique(own).begin(), own.end());
        return own;
    }

    const Posts& posts_;
    const std::vector<std::string>* names_ = nullptr;
    SparseMatrix links_;
    std::vector<int> overall_;
};

/// Passes over very short words, and over hashtags that only repeat another word.
std::string nameOf(std::vector<std::string> words) {
    std::ranges::stable_partition(words, [](const std::string& word) { return word.size() > 2; });
    std::vector<std::string> chosen;
    for (const std::string& word : words)
        if (chosen.size() < wordsInName && std::ranges::none_of(chosen, [&](const std::string& other) {
                return word.find(other) != std::string::npos || other.find(word) != std::string::npos;
            }))
            chosen.push_back(word);
    return join(chosen, " ");
}

void addTimes(EventCard& card, const Messages& messages, double end, double window) {
    std::array counts{growthDamping, growthDamping};
    for (const int message : card.messages) {
        if (const std::optional<double> time = messages.time(message)) {
            card.first = std::min(card.first.value_or(*time), *time);
            card.last = std::max(card.last.value_or(*time), *time);
            if (end - *time < 2 * window)
                ++counts[end - *time < window ? 0 : 1];
        }
    }
    card.growth = counts[0] / counts[1];
    card.timeline = timelineOf(messages, card.messages, sparklineSteps);
}

} // namespace

std::vector<EventCard> cardsOf(const EventSet& set, const EventSpace& space, const Job& job) {
    double start = HUGE_VAL;
    double end = -HUGE_VAL;
    for (const std::optional<double> time : space.data->splitHints.times) {
        start = std::min(start, time.value_or(start));
        end = std::max(end, time.value_or(end));
    }
    std::vector<EventCard> cards(set.events.size() + 1);
    for (int message = 0; message < std::ssize(set.eventOf); ++message) {
        EventCard& card = cards[set.eventOf[message] + 1];
        card.event = set.eventOf[message];
        card.messages.push_back(message);
    }
    std::erase_if(cards, [](const EventCard& card) { return card.messages.empty(); });
    const Terms words(space, "W");
    const Terms entities(space, "E");
    for (EventCard& card : cards) {
        job.throwIfStopped();
        words.putTypicalFirst(card.messages);
        addTimes(card, space.messages(), end, (end - start) / 10);
        if (card.event != noise)
            card.entities = entities.of(card.messages, entitiesShown);
    }
    sortCards(cards, CardOrder::Size);
    return cards;
}

void sortCards(std::vector<EventCard>& cards, CardOrder order) {
    std::ranges::sort(cards, std::greater<>(), [order](const EventCard& card) {
        const double key = order == CardOrder::Recency  ? card.last.value_or(-HUGE_VAL)
                           : order == CardOrder::Growth ? card.growth
                                                        : 0;
        return std::tuple(card.event != noise, key, card.messages.size(), -card.event);
    });
}

void nameNewEvents(EventSet& set, const EventSpace& space) {
    const std::vector<std::vector<int>> members = set.members();
    std::set<std::string> taken;
    for (size_t event = 0; event < members.size(); ++event)
        if (!members[event].empty())
            taken.insert(fold(set.events[event].name));
    const Terms words(space, "W");
    for (size_t event = 0; event < members.size(); ++event) {
        std::string& name = set.events[event].name;
        if (!name.empty() || members[event].empty())
            continue;
        const std::string terms = nameOf(words.of(members[event], 4 * wordsInName));
        name = terms;
        for (size_t number = event + 1; name.empty() || !taken.insert(fold(name)).second; ++number)
            name = formatted("{} {}", terms.empty() ? "event" : terms, number);
    }
}

const char* verdictName(Verdict verdict) {
    return std::array{"candidate", "accepted", "discarded"}.at(static_cast<size_t>(verdict));
}

QString verdictLabel(Verdict verdict) {
    return toQt(std::array{Text::tr("Candidate"), Text::tr("Accepted"), Text::tr("Discarded")}.at(
        static_cast<size_t>(verdict)));
}

TextTable cardTable(const EventSet& set, const EventSpace& space, const std::vector<EventCard>& cards) {
    TextTable table{{"number", "name", "status", "messages", "first", "last", "entities"}};
    for (const EventCard& card : cards)
        if (card.event != noise)
            table.rows.append(QJsonObject{{"number", card.event + 1},
                                          {"name", toQt(set.events[card.event].name)},
                                          {"status", verdictName(set.events[card.event].verdict)},
                                          {"messages", qint64{std::ssize(card.messages)}},
                                          {"first", formatTime(card.first)},
                                          {"last", formatTime(card.last)},
                                          {"growth", card.growth},
                                          {"entities", toQt(join(card.entities, ", "))},
                                          {"typical", toQt(space.messages()[card.messages.front()].text)}});
    return table;
}

void exportLabels(const Discovery& discovery, const QString& path) {
    const EventSet& set = discovery.set;
    const auto cell = [&](size_t row, qsizetype column) -> QJsonValue {
        if (column == 0)
            return QString::fromUtf8(discovery.space->data->dataset->idInFile(row));
        const int event = set.eventOf[row];
        return event != noise && set.events[event].verdict != Verdict::Discarded ? toQt(set.events[event].name) : "";
    };
    LongTable{{"id", "event"}, set.eventOf.size(), cell}.save(path);
}

} // namespace mps
