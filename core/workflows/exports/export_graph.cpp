#include "core/workflows/exports/export_graph.h"

#include "core/formats/hgb_package.h"
#include "core/formats/xml_graph_writer.h"

namespace mps {

void exportGraph(const PreparedPointer& data, const Split& split, GraphFormat format, UserNames names,
                 const QString& path, const Job& job) {
    const SharedData shared = forSharing(data, names, job);
    // Only the names change, so that this is the very graph that a run sees.
    Graph graph = *data->graph;
    for (int type = 0; type < std::ssize(data->schema.types); ++type)
        graph.renameNodes(
            type, [next = shared.data->graph->nodeNames(type).begin()](const std::string&) mutable { return *next++; });
    const Labels& labels = shared.data->dataset->labels;
    if (format == GraphFormat::Hgb)
        writeHgb(path, graph, labels, split, job);
    else
        writeXmlGraph(path, format == GraphFormat::Gexf ? XmlGraphFormat::Gexf : XmlGraphFormat::GraphMl, graph, labels,
                      split, job);
}

} // namespace mps
