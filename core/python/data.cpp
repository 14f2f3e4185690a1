#include "core/import/importer.h"
#include "core/import/relabelling.h"
#include "core/python/bindings.h"
#include "core/settings/import_choices.h"
#include "core/workflows/open_data.h"

#include <QJsonObject>

namespace mps {
namespace {

using OptionValues = std::map<std::string, std::vector<std::string>>;
template <typename Number, size_t Dimensions>
using Numbers = nb::ndarray<const Number, nb::ndim<Dimensions>, nb::c_contig, nb::device::cpu>;

ImportOptions checkedOptions(const OptionValues& values) {
    const std::vector<std::string> names = importOptionNames();
    for (const auto& entry : values)
        if (std::ranges::count(names, entry.first) == 0)
            throw InputError(Text::tr("There is no import option {0}. The options are: {1}.")
                                 .with(quotedExcerpt(entry.first), join(names, ", ")));
    return importOptionsOf(values);
}

DataHandle imported(const Input& input, const OptionValues& options, const nb::callable& progress) {
    return {watched(progress, [&](const Job& job) {
        return std::make_shared<const Dataset>(importData(input, checkedOptions(options), job));
    })};
}

/// SciPy does not check the arrays of a matrix that is put together by hand.
SparseMatrix compressedRows(int columns, const Numbers<int32_t, 1>& starts, const Numbers<int32_t, 1>& indices,
                            const Numbers<float, 1>& values) {
    const std::span rows(starts.data(), starts.size());
    if (rows.empty() || rows.front() != 0 || !std::ranges::is_sorted(rows) ||
        std::cmp_not_equal(rows.back(), indices.size()) || values.size() != indices.size() ||
        !std::ranges::all_of(std::span(indices.data(), indices.size()),
                             [&](int column) { return column >= 0 && column < columns; }))
        throw InputError(Text::tr("A sparse matrix is malformed."));
    SparseRows matrix;
    for (size_t row = 0; row + 1 < rows.size(); ++row) {
        for (int entry = rows[row]; entry < rows[row + 1]; ++entry)
            matrix.add(indices(entry), values(entry));
        matrix.endRow();
    }
    return matrix.finish(columns);
}

void bindMatrices(nb::module_& module) {
    using Kind = GraphMatrix::Kind;
    nb::enum_<Kind>(module, "Kind")
        .value("COUNT", Kind::NodeCount)
        .value("ADJACENCY", Kind::Adjacency)
        .value("PAIRS", Kind::LinkList)
        .value("FEATURES", Kind::NodeFeatures)
        .value("LABELS", Kind::NodeLabels)
        .value("TRAIN", Kind::Train)
        .value("VALIDATION", Kind::Validation)
        .value("TEST", Kind::Test);
    nb::class_<Input>(module, "Input")
        .def("__init__", [](Input* own, const std::string& name) { new (own) Input{name}; })
        .def("add_table", [](Input& own, const std::string& name,
                             const nb::handle& table) { own.files.push_back({.name = name, .table = tableOf(table)}); })
        .def("add_dense",
             [](Input& own, Kind kind, const std::string& name, const std::string& type, const std::string& target,
                const Numbers<float, 2>& values) {
                 own.matrices.push_back({name,
                                         DenseMatrix(Eigen::Map<const DenseMatrix>(
                                             values.data(), static_cast<Eigen::Index>(values.shape(0)),
                                             static_cast<Eigen::Index>(values.shape(1)))),
                                         kind, type, target});
             })
        .def("add_sparse",
             [](Input& own, Kind kind, const std::string& name, const std::string& type, const std::string& target,
                int columns, const Numbers<int32_t, 1>& starts, const Numbers<int32_t, 1>& indices,
                const Numbers<float, 1>& values) {
                 own.matrices.push_back({name, compressedRows(columns, starts, indices, values), kind, type, target});
             })
        .def("load", imported);
}

QJsonObject summaryOf(const Dataset& dataset) {
    QJsonObject nodes;
    for (const NodeType& type : dataset.graph ? dataset.graph->schema().types : std::vector<NodeType>())
        nodes[QString::fromStdString(type.name)] = type.count;
    const auto texts = [](const std::vector<std::string>& values) {
        QJsonArray all;
        std::ranges::transform(values, std::back_inserter(all), QString::fromStdString);
        return all;
    };
    QJsonArray skipped;
    for (const SkippedRow& row : dataset.report.skipped)
        skipped.append(QJsonObject{{"file", QString::fromStdString(row.file)},
                                   {"line", qint64{row.line}},
                                   {"reason", QString::fromStdString(row.reason.shown())}});
    return {{"name", QString::fromStdString(dataset.name)},
            {"rows", qint64{std::ssize(dataset)}},
            {"nodes", nodes},
            {"classes", texts(dataset.labels.classes)},
            {"notes", texts(shown(dataset.report.notes))},
            {"skipped", skipped}};
}

} // namespace

void bindData(nb::module_& module) {
    nb::class_<DataHandle>(module, "Data")
        .def("summary", [](const DataHandle& own) { return toText(summaryOf(*own.dataset)); })
        .def("places_in_input", [](const DataHandle& own) { return placesInInput(*own.dataset); })
        .def("with_labels",
             [](const DataHandle& own, const std::vector<std::vector<std::string>>& names, const std::string& column) {
                 const nb::gil_scoped_release release;
                 return DataHandle{std::make_shared<const Dataset>(withLabelsNamed(*own.dataset, names, column))};
             });
    bindMatrices(module);
    module.def("open_files",
               [](const std::vector<std::string>& paths, const OptionValues& options, const nb::callable& progress) {
                   QStringList files;
                   std::ranges::transform(paths, std::back_inserter(files), QString::fromStdString);
                   if (files.isEmpty())
                       throw InputError(Text::tr("Name a file or a folder."));
                   return DataHandle{watched(
                       progress, [&](const Job& job) { return openData(files, checkedOptions(options), job); })};
               });
    module.def("open_sample", [] { return DataHandle{openSample()}; });
}

} // namespace mps
