#include "app/cli/category_input.h"
#include "app/cli/discovery_output.h"
#include "core/reports/numbers.h"
#include "core/workflows/discovery/stored_discoveries.h"

namespace mps {
namespace {

constexpr size_t doubtsListed = 50;

/// From a list of numbers, or “all”.
std::vector<int> eventsOf(const EventSet& set, const QString& list) {
    const std::vector<std::vector<int>> members = set.members();
    std::vector<int> events;
    for (int event = 0; list == u"all" && event < std::ssize(members); ++event)
        if (!members[event].empty() && set.events[event].verdict != Verdict::Discarded)
            events.push_back(event);
    for (const QString& item : list == u"all" ? QStringList() : list.split(u',')) {
        const int event = item.toInt() - 1;
        if (event < 0 || event >= std::ssize(members) || members[event].empty())
            throw InputError(Text::tr("There is no event {0}.").with(quotedExcerpt(item.toStdString())));
        if (std::ranges::count(events, event) == 0)
            events.push_back(event);
    }
    return events;
}

int eventOf(const EventSet& set, const QString& number) {
    if (number == u"all" || number.contains(u','))
        throw InputError(Text::tr("Name one event, not {0}.").with(quotedExcerpt(number.toStdString())));
    return eventsOf(set, number).front();
}

void moveMessage(Discovery& discovery, const QString& order) {
    const std::string id = order.section(u'=', 0, -2).toStdString();
    const QString target = order.section(u'=', -1);
    const std::optional<int> row = discovery.space->data->dataset->rowWithId(id);
    if (!row)
        throw InputError(Text::tr("There is no message with the id {0}.").with(quotedExcerpt(id)));
    discovery.set.move({*row}, target == u"noise" ? noise : eventOf(discovery.set, target));
}

void edit(Discovery& discovery, const Arguments& arguments, const Job& job) {
    EventSet& set = discovery.set;
    for (const QString& order : arguments.texts("move"))
        moveMessage(discovery, order);
    for (const QString& list : arguments.texts("merge"))
        set.merge(eventsOf(set, list));
    for (const QString& list : arguments.texts("split"))
        for (const int event : eventsOf(set, list))
            set = withEventSplit(discovery, event, job, countOf(arguments, "parts", 2));
    for (const QString& order : arguments.texts("rename"))
        set.rename(eventOf(set, order.section(u'=', 0, 0)), order.section(u'=', 1).simplified().toStdString());
    for (const auto& [name, verdict] : {std::pair{"discard", Verdict::Discarded}, {"accept", Verdict::Accepted}})
        for (const QString& list : arguments.texts(name))
            set.setVerdict(eventsOf(set, list), verdict);
    if (const std::optional<double> detail = detailOf(arguments))
        set = atDetail(discovery, *detail, job);
}

TextTable doubtTable(const Discovery& discovery, const Redactor& redactor, const Job& job) {
    const Dataset& dataset = *discovery.space->data->dataset;
    TextTable table{{"id", "event", "rival", "certainty", "text"}};
    for (const Doubt& doubt : doubts(discovery.set, discovery.space->graph, doubtsListed, job)) {
        const Message& message = dataset.messages[doubt.messages.front()];
        table.rows.append(QJsonObject{{"id", QString::fromUtf8(dataset.idInFile(doubt.messages.front()))},
                                      {"event", discovery.set.eventOf[doubt.messages.front()] + 1},
                                      {"rival", doubt.rival + 1},
                                      {"certainty", doubt.certainty},
                                      {"text", toQt(redactor.text(message.text))}});
    }
    return table;
}

void editEvents(const Arguments& arguments, Console& console) {
    Discovery discovery = storedDiscovery(arguments.workspace(), arguments.number("DISCOVERY"), console.job());
    const EventSet before = discovery.set;
    edit(discovery, arguments, console.job());
    if (discovery.set != before)
        discovery.summary = saveEdits(arguments.workspace(), discovery);
    if (!arguments.has("review")) {
        console.clearStatus();
        printDiscovery(discovery, arguments, console);
        return;
    }
    const TextTable table = doubtTable(discovery, {}, console.job());
    console.clearStatus();
    if (arguments.has("out"))
        doubtTable(discovery, redactorFor(*discovery.space->data->dataset, arguments.userNames(), console.job()),
                   console.job())
            .save(arguments.text("out"));
    if (arguments.wantsJson())
        printJson(table.rows);
    else
        printTable(table);
}

} // namespace

Command eventsCommand() {
    constexpr auto repeated = Option::Kind::Repeated;
    std::vector<Option> options{
        {"DISCOVERY", Text::tr("The discovery's number."), Option::Kind::Required},
        {"--move", Text::tr("ID=EVENT, or ID=noise."), repeated},
        {"--merge", Text::tr("Events to join, such as 1,4."), repeated},
        {"--split", Text::tr("An event to split."), repeated},
        {"--parts", Text::tr("Into how many parts. By default, 2.")},
        {"--rename", Text::tr("EVENT=NAME."), repeated},
        {"--discard", Text::tr("Events to discard."), repeated},
        {"--accept", Text::tr("Events to accept, or “all” that are not discarded."), repeated},
        {"--review", Text::tr("List the least certain messages instead of the events."), Option::Kind::Flag}};
    std::ranges::move(discoveryOutputOptions(), std::back_inserter(options));
    return {"events", Text::tr("Show and edit the events of a discovery. Edits apply in the order of these flags."),
            options, editEvents};
}

} // namespace mps
