#include "core/data/checked.h"
#include "core/io/format.h"
#include "core/io/limits.h"

#include <arrow/api.h>
#include <arrow/compute/cast.h>
#include <arrow/io/memory.h>
#include <arrow/ipc/reader.h>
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

/// Whole numbers and times are turned into text a column at a time, which is far quicker than cell by cell.
void addText(Table& table, const arrow::RecordBatch& batch) {
    arrow::ArrayVector columns = batch.columns();
    for (ArrowColumn& column : columns) {
        if (column->type_id() == arrow::Type::TIMESTAMP)
            column = checked(
                column->View(arrow::timestamp(static_cast<const arrow::TimestampType&>(*column->type()).unit())));
        if (arrow::is_integer(column->type_id()) || column->type_id() == arrow::Type::TIMESTAMP)
            column = checked(arrow::compute::Cast(*column, arrow::large_utf8()));
    }
    Cells cells(columns.size());
    for (int64_t row = 0; row < batch.num_rows(); ++row) {
        for (size_t place = 0; place < columns.size(); ++place) {
            const arrow::Array& column = *columns[place];
            if (column.type_id() == arrow::Type::LARGE_STRING && column.IsValid(row))
                assignCell(cells[place], static_cast<const arrow::LargeStringArray&>(column).GetView(row));
            else
                cells[place] = column.IsNull(row) ? "" : cellOf(cellAt(column, row));
        }
        table.add(std::ssize(table) + 1, cells);
    }
}

constexpr int64_t rowsInBatch = 1024;

/// `next` gives the batches, and then null. `rowCount` may be 0 where it is not known.
Table tableOfBatches(const arrow::Schema& schema, const std::function<std::shared_ptr<arrow::RecordBatch>()>& next,
                     int64_t rowCount, const InputFile& file, const ReadOptions& options, const Job& job) {
    Table table(schema.field_names());
    std::vector<arrow::ArrayVector> pieces;
    int64_t unpacked = 0;
    const int64_t packed = file.table ? maximumInputBytes : file.bytes.size();
    for (auto stored = next(); stored && table.size() < options.rowLimit; stored = next()) {
        checked(stored->ValidateFull());
        const double cells = static_cast<double>(stored->num_rows()) * (stored->num_columns() + 1);
        requireUnpackedSize(file.name, packed, static_cast<int64_t>(std::min(8 * cells, 1e18)));
        for (int64_t first = 0; first < stored->num_rows() && table.size() < options.rowLimit; first += rowsInBatch) {
            job.report(Text::tr("Reading {0}").with(file.name),
                       static_cast<double>(table.size()) /
                           static_cast<double>(std::max(rowCount, std::ssize(table) + stored->num_rows())));
            // A dictionary can repeat one long value in every row.
            const auto batch = flattened(stored->Slice(first, rowsInBatch));
            requireUnpackedSize(file.name, packed, unpacked += checked(arrow::util::ReferencedBufferSize(*batch)));
            table.header = batch->schema()->field_names();
            addText(table, *batch);
            pieces.resize(table.header.size());
            for (int column = 0; column < batch->num_columns(); ++column)
                pieces[column].push_back(batch->column(column));
        }
    }
    for (arrow::ArrayVector& column : pieces)
        table.typed.push_back(checked(arrow::Concatenate(std::exchange(column, {}))));
    return table;
}

std::shared_ptr<arrow::io::BufferReader> streamOf(const InputFile& file) {
    return std::make_shared<arrow::io::BufferReader>(std::make_shared<arrow::Buffer>(std::string_view(file.bytes)));
}

Table tableOfParquet(const InputFile& file, const ReadOptions& options, const Job& job) {
    const auto reader = checked(parquet::arrow::OpenFile(streamOf(file), arrow::default_memory_pool()));
    const auto metadata = reader->parquet_reader()->metadata();
    double size = 0;
    for (int group = 0; group < metadata->num_row_groups(); ++group)
        size += static_cast<double>(metadata->RowGroup(group)->total_byte_size()) +
                static_cast<double>(metadata->RowGroup(group)->num_rows()) * metadata->num_columns();
    requireUnpackedSize(file.name, file.bytes.size(), static_cast<int64_t>(std::clamp(size, 0.0, 1e18)));
    reader->set_batch_size(rowsInBatch);
    const auto batches = checked(reader->GetRecordBatchReader());
    return tableOfBatches(
        *batches->schema(), [&] { return checked(batches->Next()); }, metadata->num_rows(), file, options, job);
}

/// Feather is Arrow's file format. A compressed batch tells its size only as it is unpacked, so the memory is capped.
Table tableOfFeather(const InputFile& file, const ReadOptions& options, const Job& job) {
    const auto pool = std::make_shared<arrow::CappedMemoryPool>(arrow::default_memory_pool(),
                                                                unpackedBytesAllowed(file.bytes.size()));
    arrow::ipc::IpcReadOptions reading;
    reading.memory_pool = pool.get();
    reading.use_threads = false;
    Table table;
    if (file.bytes.startsWith("ARROW1")) {
        const auto reader = checked(arrow::ipc::RecordBatchFileReader::Open(streamOf(file), reading));
        int number = 0;
        const auto next = [&] {
            return number < reader->num_record_batches() ? checked(reader->ReadRecordBatch(number++)) : nullptr;
        };
        table = tableOfBatches(*reader->schema(), next, 0, file, options, job);
    } else {
        const auto reader = checked(arrow::ipc::RecordBatchStreamReader::Open(streamOf(file), reading));
        table = tableOfBatches(*reader->schema(), [&] { return checked(reader->Next()); }, 0, file, options, job);
    }
    table.memoryOfTyped = pool;
    return table;
}

Table tableInMemory(const InputFile& file, const ReadOptions& options, const Job& job) {
    arrow::TableBatchReader batches(file.table);
    return tableOfBatches(
        *file.table->schema(), [&] { return checked(batches.Next()); }, file.table->num_rows(), file, options, job);
}

template <auto Read>
std::vector<Table> readWithArrow(const InputFile& file, const ReadOptions& options, const Job& job) {
    const auto unreadable = [&](const std::exception& error) {
        return InputError(Text::tr("{0} cannot be read as {1}: {2}")
                              .with(file.name,
                                    Read == tableOfParquet ? "Parquet"
                                    : file.table           ? "Arrow"
                                                           : "Feather",
                                    error.what()));
    };
    try {
        std::vector<Table> tables;
        tables.push_back(Read(file, options, job));
        return tables;
    } catch (const parquet::ParquetException& error) {
        throw unreadable(error);
    } catch (const ArrowFault& error) {
        throw unreadable(error);
    }
}

} // namespace

Format memoryFormat() {
    return {.read = readWithArrow<tableInMemory>};
}

// The columns keep their types. The fields of a structure become columns such as user.name.

Format parquetFormat() {
    return {.title = "Parquet",
            .extensions = {"parquet"},
            .recognises = [](const InputFile& file) { return file.bytes.startsWith("PAR1"); },
            .read = readWithArrow<tableOfParquet>,
            .write = [](const TextTable& table) { return toParquet(LongTable::of(table)); }};
}

Format featherFormat() {
    return {.title = "Feather, Arrow",
            .extensions = {"feather", "arrow", "arrows", "ipc"},
            .recognises =
                [](const InputFile& file) {
                    return file.bytes.startsWith("ARROW1") || file.bytes.startsWith("\xFF\xFF\xFF\xFF");
                },
            .read = readWithArrow<tableOfFeather>};
}

Format oldFeatherFormat() {
    return {.recognises = [](const InputFile& file) { return file.bytes.startsWith("FEA1"); },
            .refusal =
                Text::tr("{0} is in the first version of Feather, from before 2020. Save it again with pandas or R.")};
}

} // namespace mps
