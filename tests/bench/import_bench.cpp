// Prints as JSON the seconds that a file takes to import, to be read by Arrow or simdjson alone, and to be tokenised.
// Usage: import_bench FILE, or import_bench FILE.csv COPY to write it again as .parquet or .feather.

#include "core/base/memory.h"
#include "core/base/stopwatch.h"
#include "core/data/checked.h"
#include "core/features/tokenizer.h"
#include "core/workflows/open_data.h"
#include "core/workflows/startup.h"

#include <arrow/csv/reader.h>
#include <arrow/io/file.h>
#include <arrow/ipc/api.h>
#include <arrow/table.h>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/writer.h>
#include <simdjson.h>

#include <iostream>

namespace mps {
namespace {

std::shared_ptr<arrow::Table> readWithArrow(const std::string& path) {
    const auto file = checked(arrow::io::ReadableFile::Open(path));
    if (path.ends_with(".parquet"))
        return checked(checked(parquet::arrow::OpenFile(file, arrow::default_memory_pool()))->ReadTable());
    if (path.ends_with(".feather"))
        return checked(checked(arrow::ipc::RecordBatchFileReader::Open(file))->ToTable());
    arrow::csv::ParseOptions parsing;
    parsing.newlines_in_values = true;
    parsing.delimiter = path.ends_with(".csv") ? ',' : path.ends_with(".edges") ? ' ' : '\t';
    return checked(checked(arrow::csv::TableReader::Make({}, file, {}, parsing, {}))->Read());
}

void readAlone(const std::string& path) {
    if (path.find(".json") == std::string::npos) {
        readWithArrow(path);
        return;
    }
    simdjson::dom::parser parser;
    if (path.ends_with(".json")) {
        std::ignore = parser.load(path).value();
        return;
    }
    for (auto document : parser.load_many(path))
        std::ignore = document.value();
}

void writeCopy(const std::string& csv, const std::string& copy) {
    const auto table = readWithArrow(csv);
    const auto file = checked(arrow::io::FileOutputStream::Open(copy));
    if (copy.ends_with(".parquet")) {
        checked(parquet::arrow::WriteTable(*table, arrow::default_memory_pool(), file));
        return;
    }
    const auto writer = checked(arrow::ipc::MakeFileWriter(file, table->schema()));
    checked(writer->WriteTable(*table));
    checked(writer->Close());
}

double bestSecondsOf(const std::function<void()>& work) {
    double best = HUGE_VAL;
    for (int turn = 0; turn < 2; ++turn) {
        // An import hands its memory back, so the others must start without any at hand too.
        releaseFreedMemory();
        const Stopwatch stopwatch;
        work();
        best = std::min(best, stopwatch.seconds());
    }
    return best;
}

void measure(const std::string& path) {
    DatasetPointer dataset;
    const double importing = bestSecondsOf([&] { dataset = openData({QString::fromStdString(path)}, {}, {}); });
    std::cout << formatted(R"({{"rows": {}, "import": {}, "read": {}, "tokenise": {}}})", dataset->report.imported,
                           importing, bestSecondsOf([&] { readAlone(path); }),
                           bestSecondsOf([&] { tokenize(dataset->messages, {}); }))
              << '\n';
}

} // namespace
} // namespace mps

int main(int argc, char** argv) {
    try {
        mps::startUp();
        const std::vector<std::string> paths(argv + 1, argv + argc);
        if (paths.size() == 2)
            mps::writeCopy(paths[0], paths[1]);
        else
            mps::measure(paths.at(0));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "import_bench: " << error.what() << '\n';
        return 2;
    }
}
