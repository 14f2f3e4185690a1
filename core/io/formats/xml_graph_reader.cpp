#include "core/io/formats/xml_graph_reader.h"

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/io/formats/header_search.h"
#include "core/io/formats/xml_walk.h"
#include "core/io/limits.h"

#include <array>
#include <map>

namespace mps {
namespace {

/// The nodes or the links, with the attributes that the file declares for them.
struct Elements {
    NameIndex columns;
    std::map<std::string, int> columnOfKey;
    std::map<int, std::string> defaults;
    std::vector<TableRow> rows;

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
        for (TableRow& row : rows) {
            row.cells.resize(columns.size());
            for (const auto& [column, value] : defaults)
                if (row.cells[column].empty())
                    row.cells[column] = value;
        }
        return {columns.names(), std::move(rows)};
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

    [[nodiscard]] std::string attribute(QStringView name) const { return trimmed(attributeOf(xml_, name)); }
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

} // namespace

std::vector<Table> readXmlGraph(const InputFile& file, const Job& job) {
    return XmlGraphReader(file).read(job);
}

} // namespace mps
