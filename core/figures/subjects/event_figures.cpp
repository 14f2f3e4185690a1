#include "core/figures/subjects/event_figures.h"

#include "core/figures/colours.h"
#include "core/reports/numbers.h"

namespace mps {

int colourOf(const EventSet& set, int event) {
    return event == noise || set.events[event].verdict == Verdict::Discarded ? -1 : event % seriesColourCount;
}

namespace {

std::map<std::string, int> coloursBySize(const Labels& labels) {
    const std::vector<int> sizes = labels.classSizes();
    std::vector<int> order = rowRange(0, sizes.size());
    std::ranges::stable_sort(order, std::greater<>(), [&](int label) { return sizes[label]; });
    std::map<std::string, int> colours;
    for (int place = 0; const int label : order)
        colours[labels.classes[label]] = place++ % seriesColourCount;
    return colours;
}

} // namespace

std::vector<std::optional<int>> coloursOfValues(const Facets& facets, Filter::Kind kind,
                                                const std::vector<std::string>& names) {
    const bool isClass = kind == Filter::Kind::Class;
    std::map<std::string, int> known =
        isClass && facets.data ? coloursBySize(facets.dataset().labels) : std::map<std::string, int>();
    if (facets.sorting && (isClass || kind == Filter::Kind::Category))
        for (int category = 0; const Category& own : facets.sorting->fit->scheme.categories)
            known[own.name] = colourOfCategory(category++);
    if (facets.situation && (isClass || kind == Filter::Kind::Event))
        for (const EventCard& card : facets.situation->cards)
            known[facets.situation->nameOf(card)] = colourOf(facets.situation->set, card.event);
    if (isClass || kind == Filter::Kind::Event)
        known[""] = -1;
    std::vector<std::optional<int>> colours(names.size());
    for (size_t place = 0; place < names.size(); ++place)
        if (const auto own = known.find(names[place]); own != known.end())
            colours[place] = own->second;
    return colours;
}

std::vector<int> coloursOfClasses(const Labels& labels, const Facets& facets) {
    const std::map<std::string, int> bySize = coloursBySize(labels);
    std::vector<int> colours;
    for (const std::optional<int> known : coloursOfValues(facets, Filter::Kind::Class, labels.classes))
        colours.push_back(known.value_or(bySize.at(labels.classes[colours.size()])));
    return colours;
}

std::shared_ptr<const LanesFigure> eventLanes(const EventSet& set, const EventSpace& space,
                                              const std::vector<EventCard>& cards, const std::vector<int>& marked) {
    std::vector<LanesFigure::Ridge> ridges;
    for (const EventCard& card : cards)
        if (card.event != noise)
            ridges.push_back({toQt(set.events[card.event].name), card.timeline, colourOf(set, card.event),
                              std::ranges::count(marked, card.event) > 0});
    return figureNaming(space.data->dataset, LanesFigure(std::move(ridges)));
}

constexpr int barsOfVolume = 120;

std::shared_ptr<const BarFigure> volumeByEvent(const Situation& situation, const std::vector<int>& rows) {
    const Timeline timeline = timelineOf(situation.messages(), rows, barsOfVolume);
    BarFigure::Layers layers;
    for (const int row : rows) {
        const std::optional<double> time = situation.messages().time(row);
        if (const int colour = colourOf(situation.set, situation.set.eventOf[row]); time && colour >= 0)
            ++layers.try_emplace(colour, timeline.counts.size())
                  .first->second[static_cast<size_t>((*time - timeline.start) / timeline.step)];
    }
    return std::make_shared<const BarFigure>(Figure::tr("Messages"), timeline, std::move(layers));
}

std::shared_ptr<const BarFigure> volumeOf(const Messages& messages, const std::vector<int>& rows) {
    return std::make_shared<const BarFigure>(Figure::tr("Messages"), timelineOf(messages, rows, barsOfVolume));
}

std::shared_ptr<const PlaceMap> placeMapOf(const Situation& situation, const std::vector<int>& rows, bool showsAll,
                                           const Selection& selection) {
    constexpr int categoriesColoured = 5;
    constexpr double shareOfLargeEvent = 0.1;
    std::vector<PlaceMap::Category> categories;
    std::map<int, size_t> placeOfCategory;
    for (const CategoryCount& own : situation.categoriesAmong(rows) | std::views::take(categoriesColoured)) {
        placeOfCategory[own.category] = categories.size();
        categories.push_back({situation.shownNameOf(own.category), colourOfCategory(own.category)});
    }
    std::map<int, PlaceMap::Pin> byPlace;
    for (const int row : rows) {
        for (const Mention& mention : situation.places.mentionsIn(row)) {
            if (mention.place < 0)
                continue;
            PlaceMap::Pin& pin = byPlace[mention.place];
            if (const Place& place = situation.places.gazetteer->places()[mention.place]; pin.rows.empty())
                pin = {toQt(place.name),
                       projected(place.at.latitude, place.at.longitude),
                       {},
                       std::vector<int>(categories.size()),
                       place.kind == Place::Kind::Country};
            else if (pin.rows.back() == row)
                continue;
            pin.place = mention.place;
            pin.rows.push_back(row);
            if (const int category = situation.sorting ? situation.sorting->categoryOfRow[row] : -1;
                placeOfCategory.contains(category))
                ++pin.ofCategory[placeOfCategory[category]];
        }
    }
    for (const EventCard& card : situation.cards) {
        if (static_cast<double>(card.messages.size()) < shareOfLargeEvent * static_cast<double>(rows.size()))
            break;
        const std::vector<std::pair<int, int>> counts = situation.places.countsAmong(card.messages);
        if (const auto chief = counts.empty() ? byPlace.end() : byPlace.find(counts.front().first);
            chief != byPlace.end())
            chief->second.isChief = 2 * std::ssize(chief->second.rows) > counts.front().second;
    }
    if (const Filter* chosen = selection.find(Filter::Kind::Place); chosen != nullptr && !chosen->isExcluding)
        for (auto& [place, pin] : byPlace)
            pin.isChosen = std::ranges::count(chosen->values, valueOf(situation.places.gazetteer->places()[place])) > 0;
    const auto pins = byPlace | std::views::values;
    return std::make_shared<const PlaceMap>(std::vector(pins.begin(), pins.end()), categories, showsAll);
}

} // namespace mps
