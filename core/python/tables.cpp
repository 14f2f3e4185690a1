#include "core/data/checked.h"
#include "core/python/bindings.h"

#include <QJsonDocument>
#include <arrow/c/bridge.h>
#include <arrow/table.h>

namespace mps {
namespace {

constexpr const char* nameOfStream = "arrow_array_stream";

} // namespace

std::shared_ptr<arrow::Table> tableOf(const nb::handle& source) {
    const nb::object capsule = source.attr("__arrow_c_stream__")();
    auto* stream = static_cast<ArrowArrayStream*>(PyCapsule_GetPointer(capsule.ptr(), nameOfStream));
    if (!stream)
        throw nb::python_error();
    return checked(checked(arrow::ImportRecordBatchReader(stream))->ToTable());
}

nb::tuple toPython(NodeTable table) {
    std::vector<std::string> columns;
    std::ranges::transform(table.columns, std::back_inserter(columns), &QString::toStdString);
    auto* values = new DenseMatrix(std::move(table.values));
    const nb::capsule owner(values, [](void* own) noexcept { delete static_cast<DenseMatrix*>(own); });
    const std::array shape{static_cast<size_t>(values->rows()), static_cast<size_t>(values->cols())};
    return nb::make_tuple(table.ids, columns, nb::ndarray<nb::numpy, float>(values->data(), 2, shape.data(), owner));
}

std::string toText(const QJsonValue& json) {
    return json.toJson(QJsonDocument::Compact).toStdString();
}

void bindTables(nb::module_& module) {
    nb::class_<TableHandle>(module, "Table")
        .def(
            "__arrow_c_stream__",
            [](const TableHandle& own, const nb::handle&) {
                auto* stream = new ArrowArrayStream{};
                nb::capsule capsule(stream, nameOfStream, [](void* pointer) noexcept {
                    auto* held = static_cast<ArrowArrayStream*>(pointer);
                    if (held->release)
                        held->release(held);
                    delete held;
                });
                checked(arrow::ExportRecordBatchReader(std::make_shared<arrow::TableBatchReader>(own.table), stream));
                return capsule;
            },
            nb::arg("requested_schema").none() = nb::none());
}

} // namespace mps
