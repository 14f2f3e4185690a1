#include "core/data/checked.h"
#include "core/io/format.h"

#include <arrow/api.h>
#include <arrow/compute/cast.h>
#include <arrow/io/memory.h>
#include <arrow/util/byte_size.h>
#include <parquet/arrow/reader.h>
#include <parquet/file_reader.h>

namespace mps {
namespace {

/// With a column for each field of a structure, and without dictionaries.
std::shared_ptr<arrow::RecordBatch> flattened(const std::shared_ptr<arrow::RecordBatch>& batch) {
    auto part = checked(arrow::Table::FromRecordBatches({batch}));
    while (std::ranges::any_of(part->fields(),
                               [](const auto& field) { return field->type()->id() == arrow::Type::STRUCT; }))
        part = checked(part->Flatten());
    auto flat = checked(part->CombineChunksToBatch());
    for (int number = 0; number < flat->num_columns(); ++number) {
        std::shared_ptr<arrow::DataType> type = flat->column(number)->type();
        if (const auto* coded = dynamic_cast<const arrow::DictionaryType*>(type.get()))
            type = coded->value_type();
        type = arrow::is_string(type->id()) ? arrow::large_utf8() : type;
        flat = checked(flat->SetColumn(number, arrow::field(flat->column_name(number), type),
                                       checked(arrow::compute::Cast(*flat->column(number), type))));
    }
    checked(flat->ValidateFull());
    return flat;
}

void addText(Table& table, const arrow::RecordBatch& batch) {
    Cells cells(batch.num_columns());
    const arrow::ArrayVector& columns = batch.columns();
    for (int64_t row = 0; row < batch.num_rows(); ++row) {
        std::ranges::transform(columns, cells.begin(),
                               [row](const ArrowColumn& column) { return cellOf(cellAt(*column, row)); });
        table.add(std::ssize(table) + 1, cells);
    }
}

Table tableOfParquet(const InputFile& file, const ReadOptions& options, const Job& job) {
    const auto bytes = std::make_shared<arrow::Buffer>(std::string_view(file.bytes.constData(), file.bytes.size()));
    const auto reader = checked(
        parquet::arrow::OpenFile(std::make_shared<arrow::io::BufferReader>(bytes), arrow::default_memory_pool()));
    const auto metadata = reader->parquet_reader()->metadata();
    double size = 0;
    for (int group = 0; group < metadata->num_row_groups(); ++group)
        size += static_cast<double>(metadata->RowGroup(group)->total_byte_size()) +
                static_cast<double>(metadata->RowGroup(group)->num_rows()) * metadata->num_columns();
    requireUnpackedSize(file.name, file.bytes.size(), static_cast<int64_t>(std::clamp(size, 0.0, 1e18)));

    reader->set_batch_size(1024);
    const auto batches = checked(reader->GetRecordBatchReader());
    Table table(batches->schema()->field_names());
    std::vector<arrow::ArrayVector> pieces;
    for (int64_t unpacked = 0; table.size() < options.rowLimit;) {
        job.report(Text::tr("Reading {0}").with(file.name),
                   static_cast<double>(table.size()) / static_cast<double>(metadata->num_rows() + 1));
        const auto stored = checked(batches->Next());
        if (!stored)
            break;
        // A dictionary can repeat one long value in every row.
        const auto batch = flattened(stored);
        requireUnpackedSize(file.name, file.bytes.size(), unpacked += arrow::util::TotalBufferSize(*batch));
        table.header = batch->schema()->field_names();
        addText(table, *batch);
        pieces.resize(table.header.size());
        for (int column = 0; column < batch->num_columns(); ++column)
            pieces[column].push_back(batch->column(column));
    }
    for (arrow::ArrayVector& column : pieces)
        table.typed.push_back(checked(arrow::Concatenate(std::exchange(column, {}))));
    return table;
}

std::vector<Table> readParquet(const InputFile& file, const ReadOptions& options, const Job& job) {
    const auto unreadable = [&](const std::exception& error) {
        return InputError(Text::tr("{0} cannot be read as Parquet: {1}").with(file.name, error.what()));
    };
    try {
        std::vector<Table> tables;
        tables.push_back(tableOfParquet(file, options, job));
        return tables;
    } catch (const parquet::ParquetException& error) {
        throw unreadable(error);
    } catch (const ArrowFault& error) {
        throw unreadable(error);
    }
}

} // namespace

/// The columns keep their types. The fields of a structure become columns such as user.name.
Format parquetFormat() {
    return {.title = "Parquet",
            .extensions = {"parquet"},
            .recognises = [](const InputFile& file) { return file.bytes.startsWith("PAR1"); },
            .read = readParquet};
}

} // namespace mps
