#include "app/cli/command.h"
#include "core/workflows/learnt/node_table.h"
#include "core/workflows/learnt/similar_nodes.h"

namespace mps {
namespace {

void listSimilar(const Arguments& arguments, Console& console) {
    const auto [workspace, run] = arguments.runOrFile("RUN");
    const LearntPointer model = LearntModel::load(workspace, run, console.job());
    const int type = typeNamed(model->graph().schema(), arguments.text("type").toStdString());
    const int node = nodeNamed(*model->data(), type, arguments.values.at("NODE"));
    const SimilarNodes finder(model, type, console.job());
    const TextTable table =
        finder.tableOf(finder.of(node, arguments.has("top") ? arguments.number("top") : 10, console.job()));
    console.clearStatus();
    if (arguments.wantsJson())
        printJson(table.rows);
    else if (table.rows.isEmpty())
        printLine(
            Text::tr("The run knows nothing of this node, as no link leads from it to those that it was trained on."));
    else
        printTable(table);
}

} // namespace

Command similarCommand() {
    return {
        "similar",
        Text::tr("List the nodes that a run takes to be most like one, and the paths on which they are alike."),
        {{"RUN", Text::tr("The run's number, or a .mpsrun file."), Option::Kind::Required},
         {"NODE", Text::tr("Its id or its name."), Option::Kind::Required},
         {"--type", Text::tr("The letter or the name of its type. By default, the type that the run predicts for.")},
         {"--top", Text::tr("How many to list (10 by default).")}},
        listSimilar};
}

} // namespace mps
