#include "core/workflows/discovery/discovery.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/data/appending.h"
#include "core/data/graph/graph.h"
#include "core/workflows/discovery/clues.h"
#include "core/workflows/discovery/event_names.h"

#include <algorithm>

namespace mps {
namespace {

constexpr float entityWeight = 0.5F;
constexpr float userWeight = 0.35F;

} // namespace

std::optional<int> EventSpace::relationTo(const std::string& letter) const {
    const Schema& schema = data->schema;
    for (int number = 0; number < std::ssize(schema.relations); ++number)
        if (schema.relations[number].source == schema.target &&
            schema.types[schema.relations[number].target].letter == letter)
            return number;
    return std::nullopt;
}

std::shared_ptr<const EventSpace> EventSpace::of(const DatasetPointer& dataset, const GraphSettings& settings,
                                                 const Job& job) {
    if (dataset->graph)
        throw InputError(Text::tr("{0} is a graph, and events are found in messages.").with(dataset->name));
    const auto space = std::make_shared<EventSpace>();
    space->data = prepare(dataset,
                          {.embeddingWidth = 0,
                           .users = settings.users,
                           .entities = settings.entities,
                           .words = true,
                           .places = settings.places,
                           .time = settings.time},
                          job);
    std::vector<Evidence> evidence;
    for (const auto& [letter, weight] :
         {std::pair{"W", 1.0F}, {"E", entityWeight}, {"U", userWeight}, {"P", userWeight}})
        if (const std::optional<int> relation = space->relationTo(letter))
            evidence.push_back({&space->data->graph->adjacency(*relation), weight, *letter == 'W'});
    const SplitHints& hints = space->data->splitHints;
    space->graph.posts = Posts::of(evidence, hints.copyGroups,
                                   settings.time ? hints.times : decltype(hints.times)(hints.times.size()), job);
    const Corpus corpus = tokenize(dataset->messages, {{}, job.stop});
    space->places = Places(dataset, openGazetteer({}, job), corpus, job);
    addClues(*space, corpus);
    return space;
}

Discovery discover(const DatasetPointer& dataset, const GraphSettings& settings, double detail, const Job& job) {
    return discover(EventSpace::of(dataset, settings, job), detail, job);
}

Discovery discover(const std::shared_ptr<const EventSpace>& space, double detail, const Job& job) {
    const size_t count = space->messages().size();
    Discovery discovery{.space = space, .set = {{}, std::vector(count, noise), std::vector<uint8_t>(count)}};
    discovery.set = atDetail(discovery, detail, job);
    return discovery;
}

EventSet atDetail(const Discovery& discovery, double detail, const Job& job) {
    EventSet set = discovery.set;
    recluster(set, discovery.space->graph, detail, job);
    nameNewEvents(set, *discovery.space);
    return set;
}

EventSet withEventSplit(const Discovery& discovery, int event, const Job& job, size_t parts) {
    EventSet set = discovery.set;
    split(set, discovery.space->graph, event, parts, job);
    nameNewEvents(set, *discovery.space);
    return set;
}

EventSet withNewEventOf(const Discovery& discovery, const std::vector<int>& messages) {
    EventSet set = discovery.set;
    set.move(messages, set.add());
    nameNewEvents(set, *discovery.space);
    return set;
}

std::string Appended::describe() const {
    return Text::
        tr("New messages: {0} joined known events, {1} are in new candidates, and {2} are noise. Already there: {3}.")
            .with(joined, inNewEvents, unplaced, repeated);
}

Appended append(const Discovery& discovery, const Dataset& more, const Job& job) {
    if (more.graph)
        throw InputError(Text::tr("{0} is a graph, and events are found in messages.").with(more.name));
    const PreparedData& before = *discovery.space->data;
    const auto dataset = std::make_shared<const Dataset>(withMessagesAppended(*before.dataset, more));
    const size_t added = dataset->messages.size() - before.dataset->messages.size();
    if (added == 0)
        throw InputError(Text::tr("Every message of {0} is in the data set already.").with(more.name));
    Appended result{{.space = EventSpace::of(dataset, before.settings, job), .set = discovery.set},
                    static_cast<int>(more.messages.size() - added)};
    EventSet& set = result.discovery.set;
    extend(set, result.discovery.space->graph, job);
    nameNewEvents(set, *result.discovery.space);
    for (const int event : std::span(set.eventOf).last(added))
        ++(event == noise                             ? result.unplaced
           : event < std::ssize(discovery.set.events) ? result.joined
                                                      : result.inNewEvents);
    return result;
}

DatasetPointer withAcceptedLabels(const Discovery& discovery) {
    Dataset dataset = *discovery.space->data->dataset;
    Labels& labels = dataset.labels;
    labels = {.ofNode = std::vector<ClassSet>(dataset.messages.size()), .areDiscovered = true};
    dataset.labelColumn = "discovered";
    for (size_t event = 0; const std::vector<int>& members : discovery.set.members()) {
        if (const Event& own = discovery.set.events[event++]; own.verdict == Verdict::Accepted && !members.empty()) {
            for (const int message : members)
                labels.ofNode[message] = {static_cast<int>(labels.classes.size())};
            labels.classes.push_back(own.name);
        }
    }
    if (labels.classes.size() < 2)
        throw InputError(Text::tr("Accept at least two events to train on."));
    return std::make_shared<const Dataset>(std::move(dataset));
}

} // namespace mps
