#include "core/io/formats/parquet_reader.h"

#include "core/base/text.h"
#include "core/io/formats/json_path.h"

#include <QJsonArray>
#include <QJsonObject>
#include <arrow/array.h>
#include <arrow/io/memory.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>
#include <arrow/table.h>
#include <arrow/util/byte_size.h>
#include <parquet/arrow/reader.h>
#include <parquet/exception.h>
#include <parquet/file_reader.h>

namespace mps {
namespace {

template <typename Value>
Value checked(arrow::Result<Value> result) {
    if (!result.ok())
        throw parquet::ParquetException(result.status().message());
    return *std::move(result);
}

QJsonValue jsonOf(const arrow::Scalar& value) {
    if (!value.is_valid)
        return {};
    if (const auto* coded = dynamic_cast<const arrow::DictionaryScalar*>(&value))
        return jsonOf(*checked(coded->GetEncodedValue()));
    if (const auto* bytes = dynamic_cast<const arrow::BaseBinaryScalar*>(&value))
        return QString::fromUtf8(bytes->view());
    if (const auto* list = dynamic_cast<const arrow::BaseListScalar*>(&value)) {
        QJsonArray items;
        for (int64_t item = 0; item < list->value->length(); ++item)
            items.append(jsonOf(*checked(list->value->GetScalar(item))));
        return items;
    }
    if (const auto* structure = dynamic_cast<const arrow::StructScalar*>(&value)) {
        QJsonObject fields;
        for (int field = 0; field < std::ssize(structure->value); ++field)
            fields[QString::fromStdString(value.type->field(field)->name())] = jsonOf(*structure->value[field]);
        return fields;
    }
    return QString::fromStdString(value.ToString());
}

void append(Table& table, std::shared_ptr<arrow::Table> part, const Job& job) {
    while (std::ranges::any_of(part->fields(),
                               [](const auto& field) { return field->type()->id() == arrow::Type::STRUCT; }))
        part = checked(part->Flatten());
    table.header = part->ColumnNames();
    const size_t first = table.rows.size();
    for (int64_t row = 0; row < part->num_rows(); ++row)
        table.rows.push_back({std::ssize(table.rows) + 1, Cells(table.header.size())});
    for (int column = 0; column < part->num_columns(); ++column) {
        size_t row = first;
        for (const auto& chunk : part->column(column)->chunks()) {
            for (int64_t item = 0; item < chunk->length(); ++item) {
                job.throwIfStopped();
                table.rows[row++].cells[column] = cellOf(jsonOf(*checked(chunk->GetScalar(item))));
            }
        }
    }
}

} // namespace

Table readParquet(const InputFile& file, const ReadOptions& options, const Job& job) {
    try {
        const auto bytes = std::make_shared<arrow::Buffer>(std::string_view(file.bytes.constData(), file.bytes.size()));
        const auto reader = checked(
            parquet::arrow::OpenFile(std::make_shared<arrow::io::BufferReader>(bytes), arrow::default_memory_pool()));
        const auto metadata = reader->parquet_reader()->metadata();
        double size = 0;
        for (int group = 0; group < metadata->num_row_groups(); ++group)
            size += static_cast<double>(metadata->RowGroup(group)->total_byte_size()) +
                    static_cast<double>(metadata->RowGroup(group)->num_rows()) * metadata->num_columns();
        requireUnpackedSize(file.name, file.bytes.size(), static_cast<int64_t>(std::clamp(size, 0.0, 1e18)));

        Table table;
        reader->set_batch_size(4096);
        const auto batches = checked(reader->GetRecordBatchReader());
        table.header = batches->schema()->field_names();
        int64_t textBytes = 0;
        while (table.rows.size() < options.rowLimit) {
            job.report(Text::tr("Reading {0}").with(file.name),
                       static_cast<double>(table.rows.size()) / static_cast<double>(metadata->num_rows() + 1));
            const auto batch = checked(batches->Next());
            if (!batch)
                break;
            // A dictionary can repeat one long value in every row.
            requireUnpackedSize(file.name, file.bytes.size(), textBytes += arrow::util::TotalBufferSize(*batch));
            append(table, checked(arrow::Table::FromRecordBatches({batch})), job);
        }
        return table;
    } catch (const parquet::ParquetException& error) {
        throw InputError(Text::tr("{0} cannot be read as Parquet: {1}").with(file.name, error.what()));
    }
}

} // namespace mps
