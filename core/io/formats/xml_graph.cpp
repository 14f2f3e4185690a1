#include "core/io/formats/xml_graph.h"

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/format.h"
#include "core/io/formats/header_search.h"
#include "core/io/formats/xml_walk.h"
#include "core/io/input.h"
#include "core/io/limits.h"
#include "core/io/table.h"
#include "core/io/text_table.h"

#include <QXmlStreamWriter>

#include <array>
#include <map>

namespace mps {
namespace {

/// The nodes or the links, with the attributes that the file declares for them.
struct Elements {
    NameIndex columns;
    std::map<std::string, int> columnOfKey;
    std::map<int, std::string> defaults;
    std::vector<DraftRow> rows;

    void set(size_t row, int column, std::string value) {
        Cells& cells = rows[row].cells;
        cells.resize(std::max<size_t>(cells.size(), column + 1));
        cells[column] = std::move(value);
    }

    /// An attribute may share its name with a built-in column, such as "id".
    int declare(const std::string& key, std::string name, int builtIn) {
        while (columns.find(name) != NameIndex::absent && columns.find(name) < builtIn)
            name += '\'';
        return columnOfKey[key] = columns.add(name);
    }

    Table finish() {
        Table table(columns.names());
        table.content = Table::Content::PartOfGraph;
        for (DraftRow& row : rows) {
            row.cells.resize(columns.size());
            for (const auto& [column, value] : defaults)
                if (row.cells[column].empty())
                    row.cells[column] = value;
            table.add(row.line, std::exchange(row.cells, {}));
        }
        return table;
    }
};

class XmlGraphReader {
public:
    explicit XmlGraphReader(const InputFile& file) : name_(file.name), xml_(file.bytes) {}

    std::vector<Table> read(const Job& job) {
        walkXml(xml_, name_, job, [this] {
            if (xml_.isStartElement())
                start();
            else if (xml_.isEndElement())
                end();
            else if (takesText_)
                text_ += xml_.text();
        });
        std::vector<Table> tables{nodes_.finish()};
        if (!links_.rows.empty())
            tables.push_back(links_.finish());
        return tables;
    }

private:
    static constexpr int builtInOfLinks = 3;

    [[nodiscard]] std::string attribute(QStringView name) const {
        return std::string(trimmed(attributeOf(xml_, name)));
    }
    [[nodiscard]] bool is(QStringView name) const { return xml_.name() == name; }

    void start() {
        if (!std::exchange(hasRoot_, true) && !is(u"graphml") && !is(u"gexf"))
            throw InputError(Text::tr("{0} is XML or HTML, but neither GraphML nor GEXF.").with(name_));
        if (is(u"graph"))
            isDirected_ = attribute(u"edgedefault") == "directed" || attribute(u"defaultedgetype") == "directed";
        else if (is(u"attributes"))
            declaredFor_ = attribute(u"class");
        else if (is(u"key") || is(u"attribute"))
            declare();
        else if (is(u"node") || is(u"edge"))
            open();
        else if (is(u"attvalue"))
            setAttribute(attribute(u"for").empty() ? attribute(u"id") : attribute(u"for"), attribute(u"value"));
        else if (is(u"data") || is(u"default"))
            std::tie(key_, text_, takesText_) = std::tuple(attribute(u"key"), QString(), true);
        else if (is(u"hyperedge"))
            throw InputError(atLine(name_, xml_.lineNumber(),
                                    Text::tr("hyperedges cannot be read. Make each one a node of its own.")));
    }

    void end() {
        if (is(u"data"))
            setAttribute(key_, text_.trimmed().toStdString());
        if (is(u"default"))
            for (const auto& [elements, column] : declared_)
                elements->defaults[column] = text_.trimmed().toStdString();
        takesText_ = takesText_ && !is(u"data") && !is(u"default");
        if ((is(u"node") || is(u"edge")) && !open_.empty())
            open_.pop_back();
    }

    void declare() {
        const std::string owner = is(u"key") ? attribute(u"for") : declaredFor_;
        const std::string name = attribute(is(u"key") ? u"attr.name" : u"title");
        const std::string key = attribute(u"id");
        const bool isForAll = owner.empty() || owner == "all";
        declared_.clear();
        if (owner == "node" || isForAll)
            declared_.emplace_back(&nodes_, nodes_.declare(key, name.empty() ? key : name, 1));
        if (owner == "edge" || isForAll)
            declared_.emplace_back(&links_, links_.declare(key, name.empty() ? key : name, builtInOfLinks));
        if (std::cmp_greater(std::max(nodes_.columns.size(), links_.columns.size()), maximumColumns))
            throw InputError(
                Text::tr("{0} has more than {1} columns, which is the limit.").with(name_, maximumColumns));
    }

    void open() {
        Elements& elements = is(u"node") ? nodes_ : links_;
        const std::string direction = attribute(u"directed") + attribute(u"type");
        const bool isDirected = direction.empty() ? isDirected_ : direction == "true" || direction == "directed";
        elements.rows.push_back({xml_.lineNumber(), is(u"node") ? Cells{attribute(u"id")}
                                                                : Cells{attribute(u"source"), attribute(u"target"),
                                                                        isDirected ? "directed" : "undirected"}});
        open_.emplace_back(&elements, elements.rows.size() - 1);
        // GEXF's own label is a name. An attribute called "label" stays apart from it.
        for (const auto& [own, column] :
             {std::pair{u"label", "Label"}, std::pair{u"kind", "kind"}, std::pair{u"weight", "weight"}})
            if (const std::string value = attribute(own); !value.empty())
                elements.set(open_.back().second, elements.columns.add(column), value);
    }

    void setAttribute(const std::string& key, std::string value) {
        if (open_.empty())
            return;
        const auto [elements, row] = open_.back();
        if (const auto column = elements->columnOfKey.find(key); column != elements->columnOfKey.end())
            elements->set(row, column->second, std::move(value));
    }

    std::string name_;
    QXmlStreamReader xml_;
    Elements nodes_{NameIndex(Cells{"id"})};
    Elements links_{NameIndex({"source", "target", "direction"})};
    std::vector<std::pair<Elements*, size_t>> open_;
    std::vector<std::pair<Elements*, int>> declared_;
    std::string declaredFor_;
    std::string key_;
    QString text_;
    bool takesText_ = false;
    bool hasRoot_ = false;
    bool isDirected_ = false;
};

std::vector<Table> readXmlGraph(const InputFile& file, const ReadOptions&, const Job& job) {
    return XmlGraphReader(file).read(job);
}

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

/// A table of nodes and, if there are any, one of links, with the columns of Gephi's tables.
Format xmlGraphFormat() {
    return {.title = "GraphML, GEXF",
            .extensions = {"graphml", "gexf"},
            .recognises =
                [](const InputFile& file) {
                    return extensionOf(file.name) == "graphml" || extensionOf(file.name) == "gexf" ||
                           firstSignOf(file) == '<';
                },
            .read = readXmlGraph};
}

} // namespace mps
