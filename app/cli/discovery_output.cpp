#include "app/cli/discovery_output.h"

#include "core/figures/documents/discovery_report.h"
#include "core/io/format.h"
#include "core/workflows/discovery/event_cards.h"

namespace mps {

namespace {

CardOrder orderOf(const Arguments& arguments) {
    return static_cast<CardOrder>(std::max(arguments.choice("sort", {"size", "recency", "growth"}) - 1, 0));
}

} // namespace

std::vector<Option> discoveryOutputOptions() {
    return {{"--detail", Text::tr("From 0, for a few broad events, to 1, for many fine ones. By default 0.5.")},
            {"--sort", Text::tr("size, recency or growth.")},
            {"--out", Text::tr("Write each message's event (.csv, .xlsx, .json) or a report (.html, .pdf).")},
            realNamesOption()};
}

std::optional<double> detailOf(const Arguments& arguments) {
    orderOf(arguments);
    const QString out = arguments.text("out");
    if (arguments.has("out") && arguments.has("review"))
        TextTable::requireKnownFormat(out);
    if (arguments.has("out") && !tableFormatOf(out) && !namesReport(out))
        throw InputError(Text::tr("--out takes a file that ends in .csv, .xlsx, .json, .md, .tex, .html or .pdf."));
    if (!arguments.has("detail"))
        return std::nullopt;
    bool isNumber = false;
    const double detail = arguments.text("detail").toDouble(&isNumber);
    if (isNumber && detail >= 0 && detail <= 1)
        return detail;
    throw InputError(Text::tr("--detail takes a number from 0 to 1."));
}

void printDiscovery(const Discovery& discovery, const Arguments& arguments, Console& console, QJsonObject json) {
    std::vector<EventCard> cards = cardsOf(discovery.set, *discovery.space, console.job());
    sortCards(cards, orderOf(arguments));
    if (arguments.has("out"))
        exportDiscovery(discovery, arguments.userNames(), arguments.text("out"), console.job());
    const TextTable table = cardTable(discovery.set, *discovery.space, cards);
    const qint64 unplaced = std::ranges::count(discovery.set.eventOf, noise);
    console.remark(Text::tr("Discovery {0}: {1} events, and {2} of {3} messages are noise.")
                       .with(discovery.summary.id, table.rows.size(), unplaced, discovery.set.eventOf.size()));
    json["discovery"] = qint64{discovery.summary.id};
    json["noise"] = unplaced;
    json["events"] = table.rows;
    if (arguments.wantsJson())
        printJson(json);
    else
        printTable(table);
}

} // namespace mps
