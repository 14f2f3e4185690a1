#include "core/figures/documents/brief.h"

#include "app/cli/category_input.h"
#include "app/cli/input.h"
#include "core/figures/documents/report_document.h"
#include "core/workflows/encoders.h"

namespace mps {
namespace {

void makeBrief(const Arguments& arguments, Console& console) {
    if (arguments.has("out") && !namesReport(arguments.text("out")))
        throw InputError(Text::tr("--out takes a file that ends in .pdf or .html."));
    const std::optional<Scheme> scheme = schemeOf(arguments);
    const auto shared = std::make_shared<const Situation>(arguments.workspace(), openInput(arguments, console),
                                                          arguments.settings(), scheme, console.job());
    const Situation& situation = *shared;
    if (!situation.places.gazetteer)
        console.remark(Gazetteer::adviceOnMissing());
    if (!situation.sorting && wantsEncoder(arguments.settings().encoder))
        console.remark(adviceOnMissingEncoder().shown());
    const int64_t place = arguments.has("event") ? arguments.number("event") : 0;
    if (arguments.has("event") && (place < 1 || place > std::ssize(situation.cards)))
        throw InputError(
            Text::tr("--event takes a place in the list of events, which has {0}.").with(situation.cards.size()));
    Selection selection;
    if (place > 0)
        selection.filters = {{Filter::Kind::Event, {situation.nameOf(situation.cards[place - 1])}}};
    if (arguments.has("out")) {
        const SelectedRows selected({.data = situation.space->data, .situation = shared}, selection, console.job());
        writeBrief(situation, arguments.userNames(), arguments.text("out"), console.job(), &selected);
    }
    console.remark(arguments.has("out") ? Text::tr("Wrote {0}").with(arguments.text("out").toStdString())
                                        : std::string(Text::tr("To write the page, add --out brief.pdf.")));
    const TextTable events{{"name", "messages", "first", "last"}, situation.toJson(console.job())};
    if (arguments.wantsJson())
        printJson(QJsonObject{{"events", events.rows}});
    else
        printRows(events, arguments, console);
}

} // namespace

Command briefCommand() {
    return {"brief", Text::tr("Write one page on what is happening, where and to whom."),
            meaningOptions({categoriesOption(),
                            {"--out", Text::tr("The .pdf or .html file to write.")},
                            {"--event", Text::tr("Write of one event: 1 for the largest, and so on.")},
                            realNamesOption()}),
            makeBrief};
}

} // namespace mps
