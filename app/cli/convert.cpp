#include "app/cli/input.h"
#include "core/workflows/exports/export_graph.h"
#include "core/workflows/exports/export_messages.h"

#include <QJsonObject>

namespace mps {
namespace {

void convert(const Arguments& arguments, Console& console) {
    constexpr int csv = 4;
    const int choice = arguments.choice("to", {"hgb", "gexf", "graphml", "csv"});
    const RunSettings settings = arguments.settingsForAllRows();
    const QString out = arguments.text("out");
    if (choice == csv) {
        exportMessages(*openInput(arguments, console), arguments.userNames(), out, console.job());
    } else {
        const PreparedPointer data = prepare(openInput(arguments, console), settings.graph, console.job());
        exportGraph(data, data->labelledCount > 0 ? splitFor(*data, settings) : Split(),
                    static_cast<GraphFormat>(choice - 1), arguments.userNames(), out, console.job());
    }
    console.remark(Text::tr("Wrote {0}").with(out.toStdString()));
    if (arguments.wantsJson())
        printJson(QJsonObject{{"out", arguments.text("out")}});
}

} // namespace

Command convertCommand() {
    std::vector<Option> options = inputOptions();
    options.push_back(
        {"--to", Text::tr("hgb, gexf or graphml for the graph, or csv for the messages."), Option::Kind::Required});
    options.push_back({"--out", Text::tr("The file, or for hgb a new or empty folder."), Option::Kind::Required});
    options.push_back(realNamesOption());
    return {"convert", Text::tr("Write the graph that train would build, or the messages as they were read."), options,
            convert};
}

} // namespace mps
