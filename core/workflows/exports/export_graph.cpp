#include "core/workflows/exports/export_graph.h"

#include "core/io/formats/hgb_package.h"
#include "core/io/formats/xml_graph.h"

namespace mps {

void exportGraph(const PreparedPointer& data, const Split& split, GraphFormat format, UserNames names,
                 const QString& path, const Job& job) {
    const Redactor redactor = redactorFor(*data->dataset, names, job);
    const Graph graph = redactedGraph(*data, *data->graph, redactor, job);
    const Labels labels = redactedLabels(data->dataset->labels, redactor);
    if (format == GraphFormat::Hgb)
        writeHgb(path, graph, labels, split, job);
    else
        writeXmlGraph(path, format == GraphFormat::Gexf ? XmlGraphFormat::Gexf : XmlGraphFormat::GraphMl, graph, labels,
                      split, job);
}

} // namespace mps
