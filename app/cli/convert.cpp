#include "app/cli/input.h"
#include "core/workflows/exports/export_graph.h"

#include <QJsonObject>

namespace mps {
namespace {

void convert(const Arguments& arguments, Console& console) {
    const auto format = static_cast<GraphFormat>(arguments.choice("to", {"hgb", "gexf", "graphml"}) - 1);
    const RunSettings settings = arguments.settings();
    const PreparedPointer data = prepare(openInput(arguments, console), settings.graph, console.job());
    exportGraph(data, data->labelledCount > 0 ? splitFor(*data, settings) : Split(), format, arguments.userNames(),
                arguments.text("out"), console.job());
    console.remark(Text::tr("Wrote the graph to {0}").with(arguments.text("out").toStdString()));
    if (arguments.wantsJson())
        printJson(QJsonObject{{"out", arguments.text("out")}});
}

} // namespace

Command convertCommand() {
    std::vector<Option> options = inputOptions();
    options.push_back({"--to", Text::tr("hgb, gexf or graphml."), Option::Kind::Required});
    options.push_back({"--out", Text::tr("The file, or for hgb a new or empty folder."), Option::Kind::Required});
    options.push_back(realNamesOption());
    return {"convert", Text::tr("Write the graph that train would build."), options, convert};
}

} // namespace mps
