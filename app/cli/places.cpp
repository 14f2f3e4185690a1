#include "core/workflows/situation/places.h"

#include "app/cli/category_input.h"
#include "app/cli/input.h"
#include "core/reports/numbers.h"
#include "core/workflows/discovery/discovery.h"

namespace mps {
namespace {

constexpr size_t placesListed = 30;

/// The data's own labels say which messages belong together. Without any, the events are discovered.
std::vector<int> groupsOf(const DatasetPointer& dataset, const Arguments& arguments, const Job& job) {
    if (dataset->labels.classes.empty())
        return discover(dataset, arguments.settings().graph, defaultDetail, job).set.eventOf;
    std::vector<int> groups(dataset->size());
    std::ranges::transform(dataset->labels.ofNode, groups.begin(),
                           [](const ClassSet& own) { return own.empty() ? noise : own.front(); });
    return groups;
}

void findPlaces(const Arguments& arguments, Console& console) {
    if (arguments.has("out") && !namesGeoJson(arguments.text("out")))
        TextTable::requireKnownFormat(arguments.text("out"));
    const GazetteerPointer gazetteer = openGazetteer(arguments.texts("gazetteer"), console.job());
    if (!gazetteer)
        throw InputError(Gazetteer::adviceOnMissing());
    const DatasetPointer dataset = openInput(arguments, console);
    requireMessages(*dataset);
    Places places(dataset, gazetteer, tokenize(dataset->messages, console.job()), console.job());
    places.settle(groupsOf(dataset, arguments, console.job()), console.job());
    if (arguments.has("out"))
        places.save(arguments.text("out"), console.job());

    console.remark(Text::tr("Names of places: {0}. Of those, {1} are in doubt and have no pin.")
                       .with(places.mentions.size(), std::ranges::count(places.mentions, -1, &Mention::place)));
    TextTable table{{"place", "country", "latitude", "longitude", "messages"}};
    for (const auto& [number, count] : places.countsAmong(rowRange(0, dataset->size())) |
                                           std::views::take(arguments.wantsJson() ? INT_MAX : placesListed))
        table.rows.append(places.toJson(number, count));
    printRows(table, arguments, console);
}

} // namespace

Command placesCommand() {
    std::vector<Option> options = importOptions();
    options.push_back(
        {"--gazetteer",
         Text::tr(
             "Also know the places of this GeoNames file, or table of name, latitude and longitude. May be repeated."),
         Option::Kind::Repeated});
    options.push_back({"--out", Text::tr("Write each mention to a .csv, .xlsx, .json or .geojson file.")});
    return {"places", Text::tr("Find the places that messages name."), options, findPlaces};
}

} // namespace mps
