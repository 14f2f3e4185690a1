#include "core/io/formats/ogb.h"

#include "core/base/parallel.h"
#include "core/io/decoding.h"
#include "core/io/format.h"
#include "core/io/formats/lines.h"

#include <arrow/util/value_parsing.h>

namespace mps {
namespace {

using MatrixKind = GraphMatrix::Kind;

/// Lines of numbers with commas between them. An empty field is NaN.
DenseMatrix numbersOf(const InputFile& file, const QByteArray& text, const Job& job) {
    std::vector<std::string_view> lines;
    forEachLine(text, file, job, [&](int64_t, std::string_view line) {
        lines.push_back(line);
        return true;
    });
    while (!lines.empty() && lines.back().empty())
        lines.pop_back();
    const int64_t width = lines.empty() ? 0 : std::ranges::count(lines[0], ',') + 1;
    requireMatrixSize(file.name, text.size(), 0, static_cast<double>(width),
                      static_cast<double>(width * std::ssize(lines)));
    DenseMatrix values(lines.size(), width);
    forEachStretch(lines.size(), 4096, job, Text::tr("Reading {0}").with(file.name), [&](size_t first, size_t end) {
        for (auto row = static_cast<int64_t>(first); std::cmp_less(row, end); ++row) {
            std::string_view rest = lines[row];
            bool isSound = std::ranges::count(rest, ',') + 1 == width;
            for (int64_t column = 0; isSound && column < width; ++column) {
                const std::string_view field = rest.substr(0, rest.find(','));
                rest.remove_prefix(std::min(field.size() + 1, rest.size()));
                values(row, column) = NAN;
                isSound = field.empty() || arrow::internal::ParseValue<arrow::FloatType>(field.data(), field.size(),
                                                                                         &values(row, column));
            }
            if (!isSound)
                throw InputError(atLine(file.name, row + 1,
                                        Text::tr("this should be {0} numbers, as on the first line.").with(width)));
        }
    });
    return values;
}

/// A file of a graph with several types stands in a folder of its type's name, or of source___relation___target.
GraphMatrix partNamedBy(const InputFile& file, bool hasTypes) {
    static const std::map<std::string, MatrixKind> kinds{
        {"edge.csv", MatrixKind::LinkList},         {"node-feat.csv", MatrixKind::NodeFeatures},
        {"node-label.csv", MatrixKind::NodeLabels}, {"train.csv", MatrixKind::Train},
        {"valid.csv", MatrixKind::Validation},      {"test.csv", MatrixKind::Test}};
    const auto kind = kinds.find(fileNameOf(file.name));
    if (kind == kinds.end())
        return {file.name};
    const QStringList ends = QString::fromStdString(file.folder).split("___");
    if (kind->second == MatrixKind::LinkList && ends.size() == 3)
        return {ends[1].toStdString(), {}, kind->second, ends[0].toStdString(), ends[2].toStdString()};
    return {kind->second == MatrixKind::LinkList ? "link" : file.name, {}, kind->second, hasTypes ? file.folder : ""};
}

} // namespace

std::vector<GraphMatrix> readOgb(const Input& input, const Job& job) {
    const auto isNamed = [](const char* name) {
        return [name](const InputFile& file) { return fileNameOf(file.name) == name; };
    };
    const bool hasTypes = std::ranges::any_of(input.files, isNamed("num-node-dict.csv"));
    const auto isCount = isNamed(hasTypes ? "num-node-dict.csv" : "num-node-list.csv");
    const InputFile& countFile = *std::ranges::find_if(input.files, isCount);
    const QByteArray text = decodeText(countFile, {});
    const qsizetype body = hasTypes ? text.indexOf('\n') + 1 : 0;
    const DenseMatrix counts = numbersOf(countFile, text.mid(body), job);
    const QList<QByteArray> types = text.left(body).trimmed().split(',');
    if (counts.rows() != 1 || counts.cols() != types.size() || std::ranges::count_if(input.files, isCount) > 1)
        throw InputError(Text::tr("{0} holds several graphs, and only one can be opened.").with(input.name));
    std::vector<GraphMatrix> matrices;
    matrices.reserve(types.size() + input.files.size());
    for (int type = 0; type < types.size(); ++type)
        matrices.push_back(
            {countFile.name, DenseMatrix(counts.col(type)), MatrixKind::NodeCount, types[type].toStdString()});
    for (const InputFile& file : input.files) {
        const std::string name = fileNameOf(file.name);
        if (name.starts_with("num-") || name.starts_with("nodetype-") || name == "triplet-type-list.csv" ||
            name == "edge_reltype.csv")
            continue;
        if (GraphMatrix& matrix = matrices.emplace_back(partNamedBy(file, hasTypes));
            matrix.kind != MatrixKind::Unknown)
            matrix.values = numbersOf(file, decodeText(file, {}), job);
    }
    return matrices;
}

} // namespace mps
