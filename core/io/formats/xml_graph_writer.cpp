#include "core/io/formats/xml_graph_writer.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/table.h"
#include "core/io/text_table.h"

#include <QXmlStreamWriter>

#include <array>

namespace mps {
namespace {

constexpr std::array nodeKeys{"type", "class", "split"};

class XmlGraphWriter {
public:
    XmlGraphWriter(QIODevice& file, XmlGraphFormat format, const Graph& graph, const Job& job)
        : xml_(&file), isGexf_(format == XmlGraphFormat::Gexf), graph_(graph), schema_(graph.schema()), job_(job) {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
        xml_.writeStartDocument();
    }

    bool write(const Labels& labels, const Split& split) {
        isGexf_ ? startGexf() : startGraphMl();
        std::vector<QString> parts(labels.ofNode.size());
        for (const auto& [name, nodes] :
             {std::pair{"train", &split.train}, {"validation", &split.validation}, {"test", &split.test}})
            for (const int node : *nodes)
                parts[node] = name;
        for (int type = 0; type < std::ssize(schema_.types); ++type) {
            for (int node = 0; node < schema_.types[type].count; ++node) {
                Cells classes;
                for (const int label : type == schema_.target ? labels.ofNode[node] : ClassSet())
                    classes.push_back(labels.classes[label]);
                writeNode(type, node,
                          {textOf(schema_.types[type].name), textOf(join(classes, "|")),
                           type == schema_.target ? parts[node] : ""});
            }
        }
        if (isGexf_) {
            xml_.writeEndElement();
            xml_.writeStartElement("edges");
        }
        for (int relation = 0; relation < std::ssize(schema_.relations); ++relation)
            if (const int reverse = graph_.reverseOf(relation); reverse < 0 || reverse >= relation)
                writeLinks(relation);
        xml_.writeEndDocument();
        return !xml_.hasError();
    }

private:
    static QString textOf(const std::string& text) { return withoutControls(QString::fromStdString(text)); }
    [[nodiscard]] QString idOf(int type, Eigen::Index node) const {
        return textOf(schema_.types[type].letter) + u'_' + QString::number(node);
    }

    void open(const char* name, std::initializer_list<std::pair<const char*, QString>> attributes,
              bool isEmpty = false) {
        isEmpty ? xml_.writeEmptyElement(name) : xml_.writeStartElement(name);
        for (const auto& [key, value] : attributes)
            xml_.writeAttribute(key, value);
    }

    void startGexf() {
        open("gexf", {{"xmlns", "http://www.gexf.net/1.2draft"}, {"version", "1.2"}});
        open("graph", {{"defaultedgetype", hasDirections() ? "directed" : "undirected"}});
        open("attributes", {{"class", "node"}});
        for (const char* key : nodeKeys)
            open("attribute", {{"id", key}, {"title", key}, {"type", "string"}}, true);
        xml_.writeEndElement();
        open("attributes", {{"class", "edge"}});
        open("attribute", {{"id", "relation"}, {"title", "relation"}, {"type", "string"}}, true);
        xml_.writeEndElement();
        open("nodes", {});
    }

    void startGraphMl() {
        open("graphml", {{"xmlns", "http://graphml.graphdrawing.org/xmlns"}});
        for (const char* key : {"name", "type", "class", "split"})
            open("key", {{"id", key}, {"for", "node"}, {"attr.name", key}, {"attr.type", "string"}}, true);
        open("key", {{"id", "relation"}, {"for", "edge"}, {"attr.name", "relation"}, {"attr.type", "string"}}, true);
        open("key", {{"id", "weight"}, {"for", "edge"}, {"attr.name", "weight"}, {"attr.type", "double"}}, true);
        open("graph", {{"edgedefault", hasDirections() ? "directed" : "undirected"}});
    }

    /// Some readers refuse a graph of mixed links, so one directed relation makes all of them directed.
    [[nodiscard]] bool hasDirections() const {
        for (int relation = 0; relation < std::ssize(schema_.relations); ++relation)
            if (schema_.relations[relation].source == schema_.relations[relation].target &&
                graph_.reverseOf(relation) != relation)
                return true;
        return false;
    }

    void writeData(const char* key, const QString& value) {
        if (value.isEmpty())
            return;
        if (isGexf_) {
            open("attvalue", {{"for", key}, {"value", value}}, true);
            return;
        }
        open("data", {{"key", key}});
        xml_.writeCharacters(value);
        xml_.writeEndElement();
    }

    void writeNode(int type, int node, const std::array<QString, nodeKeys.size()>& values) {
        job_.tick(nodeStage_, node, schema_.types[type].count);
        open("node", {{"id", idOf(type, node)}});
        if (isGexf_) {
            xml_.writeAttribute("label", textOf(graph_.nodeNames(type)[node]));
            open("attvalues", {});
        } else {
            writeData("name", textOf(graph_.nodeNames(type)[node]));
        }
        for (size_t key = 0; key < nodeKeys.size(); ++key)
            writeData(nodeKeys.at(key), values.at(key));
        for (int depth = isGexf_ ? 2 : 1; depth > 0; --depth)
            xml_.writeEndElement();
    }

    void writeLinks(int number) {
        const Relation& relation = schema_.relations[number];
        const SparseMatrix& links = graph_.adjacency(number);
        const bool isDirected = hasDirections();
        const std::string stage = Text::tr("Writing the links");
        for (Eigen::Index row = 0; row < links.rows(); ++row) {
            job_.tick(stage, row, links.rows());
            for (SparseMatrix::InnerIterator link(links, row); link; ++link) {
                if (!isDirected && relation.source == relation.target && link.col() < row)
                    continue;
                open("edge", {{"id", QString::number(linkCount_++)},
                              {"source", idOf(relation.source, row)},
                              {"target", idOf(relation.target, link.col())}});
                if (isGexf_) {
                    xml_.writeAttribute("label", textOf(relation.name));
                    xml_.writeAttribute("weight", QString::number(link.value()));
                    open("attvalues", {});
                    writeData("relation", textOf(relation.name));
                    xml_.writeEndElement();

                } else {
                    writeData("relation", textOf(relation.name));
                    writeData("weight", QString::number(link.value()));
                }
                xml_.writeEndElement();
            }
        }
    }

    QXmlStreamWriter xml_;
    bool isGexf_;
    const Graph& graph_;
    const Schema& schema_;
    const Job& job_;
    std::string nodeStage_ = Text::tr("Writing the nodes");
    qint64 linkCount_ = 0;
};

} // namespace

void writeXmlGraph(const QString& path, XmlGraphFormat format, const Graph& graph, const Labels& labels,
                   const Split& split, const Job& job) {
    writeFileAtomically(path,
                        [&](QIODevice& file) { return XmlGraphWriter(file, format, graph, job).write(labels, split); });
}

} // namespace mps
