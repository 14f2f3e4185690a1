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

std::vector<size_t> columnsCalled(const Table& table, const Cells& keys) {
    std::vector<size_t> columns;
    for (const std::string& key : keys)
        for (size_t column = 0; column < table.header.size(); ++column)
            if (columnKey(table.header[column]) == key)
                columns.push_back(column);
    return columns;
}

void addCategories(const Table& table, Scheme& scheme) {
    const std::vector<size_t> names = columnsCalled(table, {"category", "categories", "label", "class", "name"});
    const std::vector<size_t> examples = columnsCalled(table, {"example", "examples", "description", "text"});
    if (names.empty())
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

Scheme readScheme(const QString& nameOrPath, const Job& job) {
    const bool isBuiltIn = nameOrPath.toLower() == crisisScheme && !QFileInfo(nameOrPath).isFile();
    std::vector<Note> notes;
    Scheme scheme;
    const Input input = readInput({isBuiltIn ? QStringLiteral(":/schemes/crisis.csv") : nameOrPath}, job);
    for (const SourceTable& source : readTables(input, {.format = noFormat}, notes, job))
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

LabelEdits readOwnLabels(const Dataset& dataset, const QString& path, std::vector<Note>& notes, const Job& job) {
    ImportReport report;
    const Labels labels = joinedLabels(
        dataset.size(), [&](size_t row) { return std::string(dataset.messages.id(row)); },
        {.labelFile = path.toStdString()}, report, job);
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
