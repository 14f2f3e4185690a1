#include "app/cli/input.h"
#include "app/cli/structure_input.h"
#include "core/workflows/learnt/clusters.h"

namespace mps {
namespace {

Clusters clustersAskedFor(const Arguments& arguments, Console& console) {
    const Job& job = console.job();
    const int64_t count = arguments.has("clusters") ? arguments.number("clusters") : 0;
    const std::string type = arguments.text("type").toStdString();
    if (arguments.has("run") && namesInput(arguments))
        throw InputError(Text::tr("Name either the input or a stored run."));
    if (arguments.has("run")) {
        const auto [workspace, run] = arguments.runOrFile("run");
        const LearntPointer model = LearntModel::load(workspace, run, job);
        return Clusters::ofRun(*model, typeNamed(model->graph().schema(), type), count, job);
    }
    const RunSettings settings = arguments.settings();
    const PreparedPointer data = prepare(openInput(arguments, console), settings.graph.linksOnly(), job);
    return Clusters::ofGraph(data, settings, typeNamed(data->schema, type), count, job);
}

void clusterNodes(const Arguments& arguments, Console& console) {
    TextTable::requireKnownFormat(arguments.text("out"));
    const Clusters clusters = clustersAskedFor(arguments, console);
    clusters.table(arguments.userNames(), console.job()).save(arguments.text("out"), console.job());
    console.remark(Text::tr("Wrote {0}").with(arguments.text("out").toStdString()));
    if (arguments.wantsJson())
        printJson(clusters.toJson());
    else
        printLine(clusters.summary().toStdString());
}

} // namespace

Command clusterCommand() {
    std::vector<Option> options = structureOptions();
    std::erase_if(options,
                  [](const Option& option) { return option.name == "--metagraphs" || option.name == "--analysis"; });
    options.insert(
        options.end(),
        {{"--run",
          Text::tr("Cluster by what this stored run or .mpsrun file has learnt, instead of by the links of INPUT.")},
         {"--type", Text::tr("The letter or the name of the node type. By default, the target type.")},
         {"--clusters",
          Text::tr("How many. By default as many as there are classes, or else the number that fits best.")},
         {"--out", Text::tr("The table to write: id and cluster."), Option::Kind::Required},
         realNamesOption()});
    return {"cluster",
            Text::tr("Put the nodes of any type into clusters. Where their classes are known, give NMI and ARI."),
            options, clusterNodes};
}

} // namespace mps
