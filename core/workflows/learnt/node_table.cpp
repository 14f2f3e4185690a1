#include "core/workflows/learnt/node_table.h"

#include "core/data/folding.h"
#include "core/io/files.h"
#include "core/io/format.h"
#include "core/io/formats/npy.h"
#include "core/reports/numbers.h"

#include <charconv>

namespace mps {
namespace {

/// The double with the shortest digits that the float has.
double shortestOf(float value) {
    std::array<char, 32> digits{};
    double wide = 0;
    std::from_chars(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr, wide);
    return wide;
}

bool isMessage(const PreparedData& data, int type) {
    return data.pipeline && data.schema.types[type].letter == "T";
}

std::string_view idOf(const PreparedData& data, int type, int node) {
    const Dataset& dataset = *data.dataset;
    if (dataset.graph && type < std::ssize(dataset.graph->schema().types))
        return dataset.idOfNode(type, node);
    return isMessage(data, type) ? dataset.idInFile(node) : data.graph->nodeNames(type)[node];
}

} // namespace

NodeTable NodeTable::ofVectors(std::vector<std::string> ids, DenseMatrix values) {
    QStringList columns;
    while (columns.size() < values.cols())
        columns << QStringLiteral("d%1").arg(columns.size() + 1);
    return {std::move(ids), columns, std::move(values)};
}

QStringList NodeTable::filters() {
    return {csvFormat().filter(), parquetFormat().filter(), npyFormat().filter()};
}

void NodeTable::requireKnownFormat(const QString& path) {
    if (fileOfIds(path).isEmpty() && !tableFormatOf(path))
        throw InputError(
            Text::tr("{0} does not end in .npy, .csv or .parquet, so its format is unknown.").with(path.toStdString()));
}

QString NodeTable::fileOfIds(const QString& path) {
    return path.endsWith(".npy", Qt::CaseInsensitive) ? path + ".ids.csv" : QString();
}

void NodeTable::save(const QString& path, const Job& job) const {
    requireKnownFormat(path);
    LongTable table{{"id"}, ids.size(), [this](size_t row, qsizetype column) -> QJsonValue {
                        if (column == 0)
                            return toQt(ids[row]);
                        return shortestOf(values(static_cast<Eigen::Index>(row), column - 1));
                    }};
    if (const QString beside = fileOfIds(path); !beside.isEmpty()) {
        writeFileAtomically(path, toNpy(values));
        table.save(beside, job);
        return;
    }
    // A class may be called “id”.
    for (const QString& name : columns)
        table.columns << (name == u"id" ? "id (class)" : name);
    table.save(path, job);
}

std::vector<std::string> idsOfType(const PreparedData& data, int type, UserNames names, const Job& job) {
    const bool areNamedByMessages = data.pipeline && !isMessage(data, type);
    const Redactor redactor = redactorFor(*data.dataset, areNamedByMessages ? names : UserNames::Real, job);
    std::vector<std::string> ids;
    ids.reserve(data.schema.types[type].count);
    for (int node = 0; node < data.schema.types[type].count; ++node)
        ids.emplace_back(areNamedByMessages ? redactedNodeName(data, redactor, type, node) : idOf(data, type, node));
    return ids;
}

int nodeNamed(const PreparedData& data, int type, const std::string& name) {
    const std::vector<int> nodes = rowRange(0, data.schema.types[type].count);
    auto found = std::ranges::find(nodes, name, [&](int node) { return idOf(data, type, node); });
    if (found == nodes.end())
        found = std::ranges::find(nodes, fold(name), [&](int node) { return fold(data.graph->nodeNames(type)[node]); });
    if (found == nodes.end())
        throw InputError(Text::tr("None of the {0} has the id or the name {1}. If it is of another type, name that.")
                             .with(data.schema.types[type].shownPlural(), quotedExcerpt(name)));
    return *found;
}

QString titleOfNode(const PreparedData& data, int type, int node) {
    const QString name =
        toQt(isMessage(data, type) ? std::string(data.dataset->title(node)) : data.graph->nodeNames(type)[node])
            .simplified();
    return name.isEmpty() ? QString::fromUtf8(idOf(data, type, node)) : name;
}

} // namespace mps
