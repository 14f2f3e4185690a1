#include "core/io/format.h"
#include "core/io/formats/csv.h"
#include "core/io/formats/lines.h"
#include "core/io/input.h"

namespace mps {
namespace {

/// A few long files are lists of messages, such as one for each event. Any other folder has a file for each message.
constexpr size_t filesOfListsAtMost = 20;
constexpr qsizetype linesOfListAtLeast = 20;

std::vector<Table> readPlainText(const InputFile& file, const ReadOptions& options, const Job& job) {
    const QByteArray text = options.decode();
    if (isTable(text, options))
        return csvFormat().read(file, options, job);
    std::vector<Table> tables;
    if (options.fileCount > filesOfListsAtMost || (options.fileCount > 1 && text.count('\n') < linesOfListAtLeast)) {
        Table& table = tables.emplace_back(Cells{"id", "text"});
        table.content = Table::Content::Document;
        table.add(1, Cells{file.name, std::string(trimmed(text))});
        table.notes.push_back(Text::tr("Each file of text is read as one message.").note());
        return tables;
    }
    Table& table = tables.emplace_back(Cells{"text"});
    table.notes.push_back(Text::tr("Each line of text is read as one message.").note());
    forEachLine(text, file, job, [&](int64_t number, std::string_view line) {
        if (!isBlank(line))
            table.add(number, std::array{line});
        return table.size() < options.rowLimit;
    });
    return tables;
}

} // namespace

Format plainTextFormat() {
    return {.title = "Plain text",
            .extensions = {"txt"},
            .recognises = [](const InputFile& file) { return extensionOf(file.name) == "txt"; },
            .read = readPlainText,
            .standing = Format::Standing::Vague};
}

} // namespace mps
