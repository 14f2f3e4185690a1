#include "core/io/formats/lines.h"

#include "core/base/parallel.h"

namespace mps {

std::string_view takeLine(std::string_view& rest) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    return trimmed(line);
}

void forEachLine(const QByteArray& text, const InputFile& file, const Job& job,
                 const std::function<bool(int64_t, std::string_view)>& take) {
    const std::string stage = Text::tr("Reading {0}").with(file.name);
    int64_t number = 1;
    for (std::string_view rest(text); !rest.empty() && take(number, takeLine(rest)); ++number)
        if (number % 4096 == 0)
            job.report(stage, 1 - static_cast<double>(rest.size()) / static_cast<double>(text.size()));
}

Table readInParts(std::string_view text, const InputFile& file, const ReadOptions& options, const Job& job,
                  const PartReader& read, const std::function<bool(std::string_view line)>& startsRow) {
    constexpr size_t usualPartBytes = 1U << 20U;
    if (options.rowLimit != ReadOptions().rowLimit)
        return read(text, 1, options.rowLimit);
    std::vector<std::pair<std::string_view, int64_t>> parts;
    for (int64_t line = 1; !text.empty();) {
        job.throwIfStopped();
        std::string_view rest = text.substr(std::min(text.find('\n', usualPartBytes), text.size() - 1) + 1);
        for (std::string_view next = rest; !next.empty() && !startsRow(takeLine(next));)
            rest = next;
        const std::string_view part = text.substr(0, text.size() - rest.size());
        parts.emplace_back(part, std::exchange(line, line + QByteArrayView(part).count('\n')));
        text = rest;
    }
    std::vector<Table> tables(parts.size());
    forEachInParallel(std::ssize(parts), job, Text::tr("Reading {0}").with(file.name), [&](size_t part) {
        tables[part] = read(parts[part].first, parts[part].second, options.rowLimit);
    });
    return Table::joined(std::move(tables));
}

} // namespace mps
