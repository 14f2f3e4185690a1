#include "tests/support/made_up.h"

#include "core/base/text.h"
#include "core/lts/schedule.h"
#include "tests/support/checks.h"
#include "tests/support/rival_events.h"

namespace mps {
namespace {

std::vector<std::string> numbered(int count) {
    std::vector<std::string> names(count);
    for (int node = 0; node < count; ++node)
        names[node] = std::to_string(node);
    return names;
}

NodeType typeNamed(const std::string& name) {
    return {name, uniqueLetters({name}).front(), name, name + 's'};
}

} // namespace

DenseMatrix randomDense(int rows, int columns, Random& random) {
    DenseMatrix matrix(rows, columns);
    for (float& value : matrix.reshaped())
        value = static_cast<float>(random.normal());
    return matrix;
}

SparseMatrix randomSparse(int rows, int columns, double density, Random& random) {
    std::vector<Link> links;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            if (random.chance(density))
                links.emplace_back(row, column, static_cast<float>(0.5 + random.uniform()));
    return matrixOfLinks(rows, columns, links);
}

Graph randomGraph(uint64_t seed, int items) {
    Random random(seed);
    Graph graph;
    const int item = graph.addType(typeNamed("item"), numbered(items), randomDense(items, 5, random));
    const int bag = graph.addType(typeNamed("bag"), numbered(17), randomSparse(17, 300, 0.05, random));
    const int tag = graph.addType(typeNamed("tag"), numbered(11));
    graph.addBothDirections(item, bag, randomSparse(items, 17, 0.1, random));
    graph.addBothDirections(item, tag, randomSparse(items, 11, 0.15, random));
    const SparseMatrix cites = randomSparse(items, items, 0.04, random);
    graph.addRelation("cite", item, item, cites);
    graph.addRelation("ref", item, item, cites.transpose());
    return graph;
}

Labels randomLabels(int nodes, int classes, uint64_t seed) {
    Random random(seed);
    Labels labels{numbered(classes), {}, {}};
    for (int node = 0; node < nodes; ++node)
        labels.ofNode.push_back({random.below(classes)});
    return labels;
}

DatasetPointer plantedDataset(uint64_t seed, bool isMultiLabel) {
    constexpr int items = 800;
    Random random(seed);
    Graph graph;
    const int item = graph.addType(typeNamed("item"), numbered(items), randomDense(items, 6, random));
    std::vector<std::array<int, 2>> bits(items);
    for (const int half : {0, 1}) {
        DenseMatrix features = randomDense(items, 6, random);
        std::vector<Link> links;
        for (int node = 0; node < items; ++node) {
            bits[node][half] = random.below(2);
            features.row(node).array() += bits[node][half] == 0 ? -1.3F : 1.3F;
            links.emplace_back(node, node, 1);
        }
        graph.addBothDirections(item, graph.addType(typeNamed(half == 0 ? "group" : "hub"), numbered(items), features),
                                matrixOfLinks(items, items, links));
    }
    graph.addBothDirections(item, graph.addType(typeNamed("noise"), numbered(30)),
                            randomSparse(items, 30, 0.08, random));
    Labels labels{numbered(4), {}, {}};
    for (const auto& [first, second] : bits)
        labels.ofNode.push_back(isMultiLabel ? ClassSet{first, 2 + second} : ClassSet{2 * first + second});
    return std::make_shared<const Dataset>(
        Dataset{"planted", {}, std::make_shared<const Graph>(std::move(graph)), labels, {}});
}

RunSettings quickSettings(Preset preset) {
    RunSettings settings = RunSettings::of(preset);
    settings.hops = 2;
    settings.graph.embeddingWidth = 24;
    settings.lts.device = "cpu";
    settings.lts.hiddenWidth = 32;
    settings.lts.tableWidth = 8;
    settings.lts.epochs = 10;
    settings.lts.batchSize = 64;
    settings.lts.learningRate = 0.01;
    return settings;
}

TrainingTask taskOn(const Graph& graph, const Labels& labels, const RunSettings& settings) {
    const Split split = makeSplit(labels, {}, settings.split, settings.lts.seed);
    return {graph, candidatePaths(graph.schema(), settings), withoutTestLabels(labels, split), split,
            sizedFor(settings.lts, split.train.size(), labels.classes.size())};
}

QByteArray npyFile(const QByteArray& type, const QByteArray& shape, bool byColumns, const QByteArray& values) {
    const QByteArray header =
        "{'descr': '" + type + "', 'fortran_order': " + (byColumns ? "True" : "False") + ", 'shape': " + shape + ", }";
    return QByteArray("\x93NUMPY\x01\x00\x76\x00", 10) + header.leftJustified(0x75) + '\n' + values;
}

QByteArray sampleCsv(int messageCount) {
    const RivalEvents sample = rivalEvents(messageCount);
    std::string csv = "id,created_at,user,text,event\n";
    for (size_t row = 0; row < sample.messages.size(); ++row) {
        const Message& message = sample.messages[row];
        csv += formatted("{},{:.0f},{},\"{}\",{}\n", message.id, message.time.value_or(0), message.user, message.text,
                         sample.events[row]);
    }
    return QByteArray::fromStdString(csv);
}

DatasetPointer sampleDataset(int messageCount) {
    const Scratch scratch;
    return openData({scratch.write("sample.csv", sampleCsv(messageCount))}, {}, {});
}

} // namespace mps
