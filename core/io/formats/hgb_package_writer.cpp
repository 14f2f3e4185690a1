#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/formats/hgb_package.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <fstream>

namespace mps {
namespace {

std::string asField(std::string name) {
    std::ranges::replace_if(name, [](char byte) { return byte == '\t' || byte == '\n' || byte == '\r'; }, ' ');
    return name;
}

Eigen::RowVectorXf featureRow(const Features& features, int row) {
    if (const auto* dense = std::get_if<DenseMatrix>(&features))
        return dense->row(row);
    if (const auto* sparse = std::get_if<SparseMatrix>(&features))
        return sparse->row(row);
    return {};
}

class HgbWriter {
public:
    HgbWriter(const Graph& graph, const Labels& labels, const Job& job)
        : graph_(graph), schema_(graph.schema()), labels_(labels), job_(job) {
        for (const NodeType& type : schema_.types)
            firstIds_.push_back(firstIds_.back() + type.count);
    }

    void writeNodes(std::ostream& out) const {
        const std::string stage = Text::tr("Writing nodes");
        for (int type = 0; type < std::ssize(schema_.types); ++type) {
            for (int row = 0; row < schema_.types[type].count; ++row) {
                job_.tick(stage, firstIds_[type] + row, firstIds_.back());
                std::string line = nodeFields(type, row);
                char separator = '\t';
                for (const float value : featureRow(graph_.features(type), row))
                    std::format_to(std::back_inserter(line), "{}{}", std::exchange(separator, ','), value);
                out << line << '\n';
            }
        }
    }

    void writeLinks(std::ostream& out) const {
        for (int number = 0; number < std::ssize(schema_.relations); ++number) {
            job_.report(Text::tr("Writing links"), number / static_cast<double>(schema_.relations.size()));
            const Relation& relation = schema_.relations[number];
            const SparseMatrix& adjacency = graph_.adjacency(number);
            for (Eigen::Index row = 0; row < adjacency.rows(); ++row)
                for (SparseMatrix::InnerIterator link(adjacency, row); link; ++link)
                    out << formatted("{}\t{}\t{}\t{}\n", firstIds_[relation.source] + row,
                                     firstIds_[relation.target] + link.col(), number, link.value());
        }
    }

    void writeLabels(std::ostream& out, const std::vector<int>& nodes) const {
        for (const int node : nodes) {
            out << nodeFields(schema_.target, node);
            char separator = '\t';
            for (const int label : labels_.ofNode[node])
                out << std::exchange(separator, ',') << std::to_string(label);
            out << '\n';
        }
    }

    void writeInfo(std::ostream& out) const {
        const auto numbered = [](const auto& items, const auto& toJson) {
            QJsonObject object;
            for (const auto& item : items)
                object.insert(QString::number(object.size()), toJson(item));
            return object;
        };
        const auto text = [](const std::string& value) { return QString::fromStdString(value); };
        const QJsonObject nodes{
            {"node type", numbered(schema_.types, [&](const NodeType& type) { return text(type.name); })},
            {"letter", numbered(schema_.types, [&](const NodeType& type) { return text(type.letter); })}};
        const QJsonObject links = numbered(schema_.relations, [&](const Relation& relation) {
            return QJsonObject{{"start", relation.source}, {"end", relation.target}, {"meaning", text(relation.name)}};
        });
        const QJsonObject classes{{QString::number(schema_.target), numbered(labels_.classes, text)}};
        out << QJsonDocument(QJsonObject{{"node.dat", nodes},
                                         {"link.dat", QJsonObject{{"link type", links}}},
                                         {"label.dat", QJsonObject{{"node type", classes}}}})
                   .toJson()
                   .toStdString();
    }

private:
    [[nodiscard]] std::string nodeFields(int type, int row) const {
        return formatted("{}\t{}\t{}", firstIds_[type] + row, asField(graph_.nodeNames(type)[row]), type);
    }

    const Graph& graph_;
    const Schema& schema_;
    const Labels& labels_;
    const Job& job_;
    std::vector<int64_t> firstIds_{0};
};

} // namespace

void writeHgb(const QString& folder, const Graph& graph, const Labels& labels, const Split& split, const Job& job) {
    const QFileInfo target(QDir(folder).absolutePath());
    if (target.exists() &&
        !(target.isDir() && QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)))
        throw InputError(Text::tr("{0} already exists. Name a new or empty folder.").with(folder.toStdString()));
    const auto require = [&](bool succeeded) {
        if (!succeeded)
            failToWrite(folder);
    };

    // The folder appears whole or not at all.
    require(target.dir().mkpath("."));
    const QTemporaryDir scratch(target.dir().filePath(".hgb-XXXXXX"));
    require(scratch.isValid() && QDir(scratch.path()).mkdir("graph"));
    const std::filesystem::path staging = QDir(scratch.filePath("graph")).filesystemPath();
    const auto write = [&](const char* name, const auto& fill) {
        std::ofstream out(staging / name, std::ios::binary);
        fill(out);
        out.close();
        require(out.good());
    };
    const HgbWriter writer(graph, labels, job);
    std::vector<int> known;
    std::ranges::merge(split.train, split.validation, std::back_inserter(known));
    write("node.dat", [&](std::ostream& out) { writer.writeNodes(out); });
    write("link.dat", [&](std::ostream& out) { writer.writeLinks(out); });
    write("label.dat", [&](std::ostream& out) { writer.writeLabels(out, known); });
    write("label.dat.test", [&](std::ostream& out) { writer.writeLabels(out, split.test); });
    write("info.dat", [&](std::ostream& out) { writer.writeInfo(out); });
    std::error_code error;
    std::filesystem::rename(staging, target.filesystemFilePath(), error);
    require(!error);
}

} // namespace mps
