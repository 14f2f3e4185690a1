#include "core/import/scheme_file.h"

#include "core/import/rows.h"
#include "core/io/text_table.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonObject>
#include <QRegularExpression>

namespace mps {
namespace {

/// Without the mark that keeps a spreadsheet from running it.
std::string asWritten(std::string_view cell) {
    static const QRegularExpression guard(QStringLiteral(R"(^'(?=[=+@-]))"));
    return QString::fromUtf8(cell).remove(guard).simplified().toStdString();
}

std::vector<size_t> columnsCalled(const Table& table, const char* pattern) {
    std::vector<size_t> columns;
    for (size_t column = 0; column < table.header.size(); ++column)
        if (QString::fromStdString(columnKey(table.header[column])).contains(QRegularExpression(pattern)))
            columns.push_back(column);
    return columns;
}

std::vector<SourceTable> tablesIn(const Input& input, const std::string& encoding, const Job& job) {
    std::vector<Note> notes;
    return readTables(input, {.format = noFormat, .encoding = input.isUtf8() ? "" : encoding}, notes, job);
}

void addCategories(const Table& table, Scheme& scheme) {
    std::vector<size_t> names = columnsCalled(table, "^categor(y|ies|yname)$");
    std::ranges::copy(columnsCalled(table, "^(label|class|name)$"), std::back_inserter(names));
    const std::vector<size_t> examples = columnsCalled(table, "example|sample|description|definition|sentence|text");
    if (names.empty() || (examples.empty() && table.header.size() > 1))
        throw InputError(
            Text::tr("{0} needs a column called category, and may have one called example. Its header is {1}.")
                .with(table.file, quotedExcerpt(join(table.header, ", "))));
    if (!table.skipped.empty())
        throw InputError(atLine(table.file, table.skipped.front().line, table.skipped.front().reason.shown()));
    std::string name;
    for (const TableRow row : table.rows()) {
        name = row[names.front()].empty() ? name : asWritten(row[names.front()]);
        if (name.empty())
            throw InputError(atLine(table.file, row.line(), Text::tr("the row has no category")));
        scheme.add(name);
        for (const size_t column : examples)
            scheme.add(name, asWritten(row[column]));
    }
}

} // namespace

Scheme readScheme(const QString& nameOrPath, const std::string& encoding, const Job& job) {
    const bool isBuiltIn = nameOrPath.toLower() == crisisScheme && !QFileInfo(nameOrPath).isFile();
    Scheme scheme;
    const Input input = readInput({isBuiltIn ? QStringLiteral(":/schemes/crisis.csv") : nameOrPath}, job);
    for (const SourceTable& source : tablesIn(input, encoding, job))
        addCategories(source.table, scheme);
    if (scheme.categories.empty())
        throw InputError(Text::tr("{0} names no category.").with(input.name));
    return scheme;
}

void writeScheme(const Scheme& scheme, const QString& path) {
    TextTable table{{"category", "example"}};
    for (const auto& [name, examples] : scheme.categories)
        for (const std::string& example : examples.empty() ? Cells(1) : examples)
            table.rows.append(
                QJsonObject{{"category", QString::fromStdString(name)}, {"example", QString::fromStdString(example)}});
    table.save(path);
}

LabelEdits readOwnLabels(const Dataset& dataset, const QString& path, std::vector<Note>& notes,
                         const std::string& encoding, const Job& job) {
    // Any other column, such as the text of a list of suggestions, would replace good labels with nonsense.
    ImportOptions options{.encoding = encoding, .labelFile = path.toStdString()};
    for (const SourceTable& source : tablesIn(readInput({path}, job), encoding, job)) {
        const Table& table = source.table;
        const std::vector<size_t> names = columnsCalled(table, "^(category|label|class|kind)$");
        if (names.empty())
            throw InputError(Text::tr("{0} needs the columns id and category. Its header is {1}.")
                                 .with(table.file, quotedExcerpt(join(table.header, ", "))));
        if (std::ranges::all_of(table.rows(), [&](const TableRow row) { return row[names.front()].empty(); }))
            throw InputError(Text::tr("{0} names no category.").with(table.file));
        options.roles[Role::Label] = {table.header[names.front()]};
    }
    ImportReport report;
    const Labels labels = joinedLabels(
        dataset.size(), [&](size_t row) { return std::string(dataset.messages.id(row)); }, options, report, job);
    notes = report.notes;
    LabelEdits edits;
    for (int row = 0; row < std::ssize(labels.ofNode); ++row) {
        if (labels.ofNode[row].size() > 1)
            throw InputError(Text::tr("{0} gives the id {1} several categories. A message can have one.")
                                 .with(path.toStdString(), quotedExcerpt(dataset.idInFile(row))));
        if (!labels.ofNode[row].empty())
            edits[row] = {asWritten(labels.classes[labels.ofNode[row].front()])};
    }
    return edits;
}

void writeOwnLabels(const Dataset& dataset, const OwnLabels& labels, const QString& path, const Job& job) {
    const std::vector<std::pair<int, OwnLabel>> rows(labels.begin(),
                                                     labels.lower_bound(static_cast<int>(dataset.size())));
    const auto cell = [&](size_t place, qsizetype column) -> QJsonValue {
        return QString::fromUtf8(column == 0 ? dataset.idInFile(rows[place].first) : rows[place].second.category);
    };
    LongTable{{"id", "category"}, rows.size(), cell}.save(path, job);
}

} // namespace mps
