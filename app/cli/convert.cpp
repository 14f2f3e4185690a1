#include "app/cli/input.h"

#include <QJsonObject>

namespace mps {
namespace {

void convert(const Arguments& arguments, Console& console) {
    if (arguments.text("to").toLower() != u"hgb")
        throw InputError(Text::tr("--to takes hgb, not {0}.").with(quotedExcerpt(arguments.text("to").toStdString())));
    const RunSettings settings = arguments.settings();
    const PreparedPointer data = prepare(openInput(arguments, console), settings.graph, console.job());
    convertToHgb(*data, settings, arguments.text("out"), console.job());
    console.remark(Text::tr("Wrote the graph to {0}").with(arguments.text("out").toStdString()));
    if (arguments.wantsJson())
        printJson(QJsonObject{{"out", arguments.text("out")}});
}

} // namespace

Command convertCommand() {
    std::vector<Option> options = inputOptions();
    options.push_back({"--to", Text::tr("The format: hgb."), Option::Kind::Required});
    options.push_back({"--out", Text::tr("A new or empty folder."), Option::Kind::Required});
    return {"convert", Text::tr("Write the graph that train would build."), options, convert};
}

} // namespace mps
