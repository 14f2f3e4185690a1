#include "core/workflows/exports/discovery_report.h"

#include "core/base/text.h"
#include "core/figures/numbers.h"
#include "core/workflows/discovery/event_cards.h"

#include <ranges>

namespace mps {
namespace {

constexpr size_t discoveredEventsListed = 100;
constexpr size_t eventsQuoted = 20;
constexpr size_t quotations = 2;

} // namespace

void addDiscoveredEvents(ReportDocument& report, EventSet set, const SharedData& shared, const Job& job) {
    const PreparedData& data = *shared.data;
    Archive::require(set.eventOf.size() == data.dataset->messages.size(), "events");
    for (Event& event : set.events)
        event.name = shared.cleanedLabel(event.name);
    const auto space = EventSpace::of(data.dataset, data.settings, job);
    std::vector<EventCard> cards = cardsOf(set, *space, job);
    std::erase_if(cards, [&](const EventCard& card) {
        return card.event == noise || set.events[card.event].verdict == Verdict::Discarded;
    });
    report.element("h2", toQt(Text::tr("Discovered events")));
    report.element("p", toQt(Text::tr("These were found by clustering, without labels. Events that were not discarded: "
                                      "{0}. The largest follow.")
                                 .with(cards.size())));
    cards.resize(std::min(cards.size(), discoveredEventsListed));
    report.add(*eventLanes(set, cards, {}), 240, {});
    QStringList headings;
    for (const Text& heading : {Text::tr("Number"), Text::tr("Event"), Text::tr("Status"), Text::tr("Messages"),
                                Text::tr("First"), Text::tr("Last"), Text::tr("Entities")})
        headings << toQt(heading);
    report.add(cardTable(set, *space, cards), headings);
    for (const EventCard& card : cards | std::views::take(eventsQuoted)) {
        report.element("h3", toQt(set.events[card.event].name));
        for (const int message : card.messages | std::views::take(quotations))
            report.element("blockquote", toQt(space->messages()[message].text).left(600));
    }
}

void exportDiscovery(const Discovery& discovery, UserNames names, const QString& path, const Job& job) {
    if (!path.endsWith(".html", Qt::CaseInsensitive) && !path.endsWith(".pdf", Qt::CaseInsensitive)) {
        exportLabels(discovery, path);
        return;
    }
    const SharedData shared = forSharing(discovery.space->data, names, job);
    ReportDocument report(toQt(shared.data->dataset->name), path, job);
    if (shared.pseudonyms)
        report.element("p", toQt(Text::tr("Users' names are replaced with pseudonyms.")));
    addDiscoveredEvents(report, discovery.set, shared, job);
    report.save();
}

} // namespace mps
