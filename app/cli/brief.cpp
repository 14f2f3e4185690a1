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
    const Situation situation(arguments.workspace(), openInput(arguments, console), arguments.settings(), scheme,
                              console.job());
    if (!situation.places.gazetteer)
        console.remark(Gazetteer::adviceOnMissing());
    if (!situation.sorting && wantsEncoder(arguments.settings().encoder))
        console.remark(adviceOnMissingEncoder().shown());
    if (arguments.has("out"))
        writeBrief(situation, arguments.userNames(), arguments.text("out"), console.job());
    const TextTable events{{"name", "messages", "first", "last"}, situation.toJson(console.job())};
    if (arguments.wantsJson())
        printJson(QJsonObject{{"events", events.rows}});
    else
        printRows(events, arguments, console);
}

} // namespace

Command briefCommand() {
    return {"brief", Text::tr("Write one page on what is happening, where and to whom."),
            meaningOptions(
                {categoriesOption(), {"--out", Text::tr("The .pdf or .html file to write.")}, realNamesOption()}),
            makeBrief};
}

} // namespace mps
