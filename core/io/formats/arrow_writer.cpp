#include "core/base/text.h"
#include "core/data/checked.h"
#include "core/io/text_table.h"

#include <arrow/api.h>
#include <arrow/io/memory.h>
#include <parquet/arrow/writer.h>

namespace mps {
namespace {

template <typename Builder>
std::shared_ptr<arrow::Array> arrayOf(const std::vector<QJsonValue>& cells, const auto& convert) {
    Builder builder;
    checked(builder.Reserve(std::ssize(cells)));
    for (const QJsonValue& cell : cells)
        checked(cell.isNull() || cell.isUndefined() ? builder.AppendNull() : builder.Append(convert(cell)));
    return checked(builder.Finish());
}

std::shared_ptr<arrow::Array> typedArrayOf(const std::vector<QJsonValue>& cells) {
    const auto all = [&](const auto& test) {
        return std::ranges::all_of(
            cells, [&](const QJsonValue& cell) { return cell.isNull() || cell.isUndefined() || test(cell); });
    };
    if (!all([](const QJsonValue& cell) { return cell.isString(); })) {
        if (all([](const QJsonValue& cell) { return cell.isBool(); }))
            return arrayOf<arrow::BooleanBuilder>(cells, [](const QJsonValue& cell) { return cell.toBool(); });
        if (all([](const QJsonValue& cell) {
                return cell.isDouble() && cell.toDouble() == static_cast<double>(cell.toInteger());
            }))
            return arrayOf<arrow::Int64Builder>(cells, [](const QJsonValue& cell) { return cell.toInteger(); });
        if (all([](const QJsonValue& cell) { return cell.isDouble(); }))
            return arrayOf<arrow::DoubleBuilder>(cells, [](const QJsonValue& cell) { return cell.toDouble(); });
    }
    return arrayOf<arrow::LargeStringBuilder>(cells,
                                              [](const QJsonValue& cell) { return readable(cell).toStdString(); });
}

} // namespace

std::shared_ptr<arrow::Table> toArrow(const LongTable& table, const Job& job) {
    arrow::FieldVector fields;
    arrow::ArrayVector columns;
    std::vector<QJsonValue> cells(table.rowCount);
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        job.report(Text::tr("Writing the table"),
                   static_cast<double>(column) / static_cast<double>(table.columns.size()));
        for (size_t row = 0; row < cells.size(); ++row)
            cells[row] = table.cell(row, column);
        fields.push_back(
            arrow::field(table.columns[column].toStdString(), columns.emplace_back(typedArrayOf(cells))->type()));
    }
    return arrow::Table::Make(arrow::schema(fields), columns, static_cast<int64_t>(table.rowCount));
}

QByteArray toParquet(const LongTable& table, const Job& job) {
    const auto file = checked(arrow::io::BufferOutputStream::Create());
    checked(parquet::arrow::WriteTable(
        *toArrow(table, job), arrow::default_memory_pool(), file, parquet::DEFAULT_MAX_ROW_GROUP_LENGTH,
        parquet::WriterProperties::Builder().compression(parquet::Compression::SNAPPY)->build()));
    const auto bytes = checked(file->Finish());
    return {bytes->data_as<char>(), bytes->size()};
}

} // namespace mps
