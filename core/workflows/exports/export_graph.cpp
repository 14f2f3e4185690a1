#include "core/workflows/exports/export_graph.h"

#include "core/features/meanings.h"
#include "core/io/formats/hgb_package.h"
#include "core/io/formats/xml_graph.h"

namespace mps {

void exportGraph(const PreparedPointer& data, const Split& split, GraphFormat format, UserNames names,
                 const QString& path, const Job& job) {
    const Redactor redactor = redactorFor(*data->dataset, names, job);
    Graph graph = redactedGraph(*data, *data->graph, redactor, job);
    // A message can largely be read back from the encoder's vector.
    if (const int text = data->schema.target; data->meanings)
        graph.setFeatures(
            text, DenseMatrix(std::get<DenseMatrix>(graph.features(text))
                                  .leftCols(data->schema.types[text].featureWidth - data->meanings->space.width())));
    const Labels labels = redactedLabels(data->dataset->labels, redactor);
    if (format == GraphFormat::Hgb)
        writeHgb(path, graph, labels, split, job);
    else
        writeXmlGraph(path, format == GraphFormat::Gexf ? XmlGraphFormat::Gexf : XmlGraphFormat::GraphMl, graph, labels,
                      split, job);
}

} // namespace mps
