#include "core/figures/documents/discovery_report.h"

#include "core/base/text.h"
#include "core/figures/subjects/event_figures.h"
#include "core/reports/numbers.h"
#include "core/workflows/discovery/event_cards.h"

#include <ranges>

namespace mps {
namespace {

constexpr size_t discoveredEventsListed = 100;
constexpr size_t eventsQuoted = 20;
constexpr size_t quotations = 2;

} // namespace

void addNoteOnRedaction(ReportDocument& report, const Redactor& redactor) {
    if (redactor.isOn())
        report.element("p",
                       toQt(Text::tr("Users' names are replaced with pseudonyms. Links, e-mail addresses and phone "
                                     "numbers are masked, and coordinates are rounded.")));
}

void addDiscoveredEvents(ReportDocument& report, EventSet set, const EventSpace& space, const Redactor& redactor,
                         const Job& job, const SelectedRows* selected) {
    Archive::require(set.eventOf.size() == space.messages().size(), "events");
    for (Event& event : set.events)
        event.name = redactor.label(event.name);
    std::vector<EventCard> cards = cardsOf(set, space, job);
    if (selected != nullptr) {
        cards = narrowedCards(std::move(cards), space.messages(), [&](int row) { return selected->contains(row); });
        report.element("p", sentenceOnSelection(*selected, redactor));
    }
    for (EventCard& card : cards)
        std::erase_if(card.entities, [&](const std::string& entity) { return !redactor.keeps(entity); });
    std::erase_if(cards, [&](const EventCard& card) {
        return card.event == noise || set.events[card.event].verdict == Verdict::Discarded;
    });
    report.element("h2", toQt(Text::tr("Discovered events")));
    report.element("p", toQt(Text::tr("These were found by clustering, without labels. Events that were not discarded: "
                                      "{0}. The largest follow.")
                                 .with(cards.size())));
    cards.resize(std::min(cards.size(), discoveredEventsListed));
    report.add(*eventLanes(set, space, cards, {}), 240, {});
    QStringList headings;
    for (const Text& heading : {Text::tr("Number"), Text::tr("Event"), Text::tr("Status"), Text::tr("Messages"),
                                Text::tr("First"), Text::tr("Last"), Text::tr("Entities")})
        headings << toQt(heading);
    report.add(cardTable(set, space, cards), headings);
    for (const EventCard& card : cards | std::views::take(eventsQuoted)) {
        report.element("h3", toQt(set.events[card.event].name));
        for (const int message : card.messages | std::views::take(quotations))
            report.element("blockquote", toQt(redactor.text(space.messages()[message].text)).left(600));
    }
}

QString sentenceOnSelection(const SelectedRows& selected, const Redactor& redactor) {
    return toQt(Text::tr("This is of a selection, which has {0} of the {1} messages. {2}.")
                    .with(formatCount(std::ssize(selected.rows)).toStdString(),
                          formatCount(static_cast<qint64>(selected.total())).toStdString(),
                          selected.selection.shareableTitle(std::bind_front(&Redactor::label, &redactor))));
}

void exportDiscovery(const Discovery& discovery, UserNames names, const QString& path, const Job& job,
                     const SelectedRows* selected) {
    if (!namesReport(path)) {
        exportLabels(discovery, path, selected != nullptr ? std::optional(selected->ascending()) : std::nullopt);
        return;
    }
    const Dataset& dataset = *discovery.space->data->dataset;
    const Redactor redactor = redactorFor(dataset, names, job);
    ReportDocument report(toQt(redactor.text(dataset.name)), path, job);
    addNoteOnRedaction(report, redactor);
    addDiscoveredEvents(report, discovery.set, *discovery.space, redactor, job, selected);
    report.save();
}

} // namespace mps
