#include "core/workflows/prepare.h"

#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/features/pipeline.h"
#include "core/io/formats/npy_reader.h"
#include "core/io/formats/word_vector_reader.h"
#include "core/spectral/strongest_links.h"

#include <QRegularExpression>

namespace mps {
namespace {

SplitHints splitHintsOf(const Messages& messages, const std::vector<Tokens>& tokens) {
    SplitHints hints{.copyGroups = copyGroups(tokens)};
    NameIndex authors;
    for (const Message& message : messages) {
        hints.authors.push_back(message.user.empty() ? NameIndex::absent : authors.add(nodeKey(message.user)));
        hints.times.push_back(message.time);
    }
    return hints;
}

int typeNamed(const Schema& schema, const std::string& name) {
    std::vector<std::string> letters;
    for (const NodeType& type : schema.types) {
        if (fold(name) == fold(type.letter) || fold(name) == fold(type.name))
            return static_cast<int>(letters.size());
        letters.push_back(type.letter);
    }
    throw InputError(Text::tr("There is no node type {0} to give features to. The types are {1}.")
                         .with(quotedExcerpt(name), join(letters, ", ")));
}

struct FeatureFile {
    QString path;
    std::string type; ///< Empty for the target.
    bool adds = false;
};

/// A file's name may hold commas, so only one that follows ".npy" ends it.
std::vector<FeatureFile> featureFilesOf(const std::string& list) {
    static const QRegularExpression separator(QStringLiteral(R"((?<=\.npy)\s*[,;]\s*)"),
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression typed(QStringLiteral(R"(^([^=/]+?)\s*=\s*(.+)$)"));
    std::vector<FeatureFile> files;
    for (const QString& item : QString::fromStdString(list).split(separator, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = typed.match(item);
        const QString path = match.hasMatch() ? match.captured(2) : item;
        const bool adds = path.startsWith(u'+');
        files.push_back({path.mid(adds ? 1 : 0), match.captured(1).toStdString(), adds});
    }
    return files;
}

Archive readGivenFeatures(const Schema& schema, const std::string& list) {
    Archive features;
    for (const auto& [path, typeName, adds] : featureFilesOf(list)) {
        const int number = typeName.empty() ? schema.target : typeNamed(schema, typeName);
        const NodeType& type = schema.types[number];
        if (features.contains(std::to_string(number)) || features.contains(formatted("+{}", number)))
            throw InputError(
                Text::tr("The {0} are given features twice. Join the files into one.").with(type.shownPlural()));
        const DenseMatrix values = readNpy(path);
        if (values.rows() != type.count)
            throw InputError(
                Text::tr("{0} has {1} rows, but there are {2} {3}. It needs a row for each, in their order.")
                    .with(path.toStdString(), values.rows(), type.count, type.shownPlural()));
        putMatrix(features, (adds ? "+" : "") + std::to_string(number), values);
    }
    return features;
}

Graph buildFromMessages(PreparedData& data, const Archive* fitted, const Job& job) {
    const Messages& messages = data.dataset->messages;
    const std::vector<Tokens> tokens = tokenize(messages, job);
    WordVectorSource givenVectors;
    if (!data.settings.wordVectorFile.empty())
        givenVectors = [&](const NameIndex& words) {
            return readWordVectors(QString::fromStdString(data.settings.wordVectorFile), words, job);
        };
    data.pipeline =
        std::make_shared<const Pipeline>(fitted ? pipelineFromArchive(fitted->section("messages"))
                                                : Pipeline::fit(messages, tokens, data.settings, givenVectors, job));
    data.splitHints = splitHintsOf(messages, tokens);
    return data.pipeline->buildGraph(messages, tokens, job);
}

} // namespace

const std::string& PreparedData::nodeName(int type, int node) const {
    return pipeline && type == schema.target ? dataset->messages[node].text : graph->nodeNames(type)[node];
}

Archive PreparedData::fitted() const {
    Archive archive;
    if (pipeline)
        archive.putSection("messages", toArchive(*pipeline));
    archive.putSection("features", givenFeatures);
    archive.putSection("pseudonyms", pseudonyms);
    return archive;
}

void PreparedData::measure() {
    schema = graph->schema();
    labelledCount = dataset->labels.labelledCount();
    textBytes = 0;
    for (const Message& message : dataset->messages)
        textBytes += static_cast<double>(message.text.size());
}

PreparedPointer prepare(const DatasetPointer& dataset, const GraphSettings& settings, const Job& job,
                        const Archive* fitted) {
    if (dataset->graph && !settings.wordVectorFile.empty())
        throw InputError(
            Text::tr("Word vectors apply to messages, and this is a graph. Give it node features instead."));
    PreparedData data{.dataset = dataset, .settings = settings, .graph = dataset->graph};
    if (!dataset->graph || !settings.featureFiles.empty() || !settings.metaGraphs.empty()) {
        Graph graph = dataset->graph ? *dataset->graph : buildFromMessages(data, fitted, job);
        data.givenFeatures =
            fitted ? fitted->section("features") : readGivenFeatures(graph.schema(), settings.featureFiles);
        for (const auto& entry : data.givenFeatures.arrays) {
            const DenseMatrix values = getDenseMatrix(data.givenFeatures, entry.first);
            if (entry.first.starts_with('+'))
                graph.appendFeatures(std::stoi(entry.first), values);
            else
                graph.setFeatures(std::stoi(entry.first), values);
        }
        addDerivedRelations(graph, parseMetaGraphs(graph.schema(), settings.metaGraphs), job);
        data.graph = std::make_shared<const Graph>(std::move(graph));
    }
    if (fitted)
        data.pseudonyms = fitted->section("pseudonyms");
    data.measure();
    return std::make_shared<const PreparedData>(std::move(data));
}

QStringList filesReadFor(const GraphSettings& settings) {
    QStringList paths{QString::fromStdString(settings.wordVectorFile)};
    std::ranges::transform(featureFilesOf(settings.featureFiles), std::back_inserter(paths), &FeatureFile::path);
    return paths;
}

Split splitFor(const PreparedData& data, const RunSettings& settings) {
    return makeSplit(data.dataset->labels, data.splitHints, settings.split, settings.lts.seed);
}

} // namespace mps
