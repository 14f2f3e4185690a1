#include "core/import/rows.h"

#include "core/base/text.h"
#include "core/data/appending.h"
#include "core/import/cell_values.h"
#include "core/import/column_roles.h"
#include "core/import/text_cleaning.h"

#include <algorithm>
#include <unordered_map>

namespace mps {
namespace {

/// A spreadsheet keeps 15 digits.
constexpr size_t keptDigits = 15;
constexpr size_t longestContent = 2000;

bool isLongNumber(const std::string& id) {
    return id.size() > keptDigits && id.find_first_not_of("0123456789") == std::string::npos;
}

bool endsInZeros(const std::string& id) {
    return id.find_first_not_of('0', keptDigits) == std::string::npos;
}

bool isTotal(const TableRow& row) {
    const Cells cells = row.cells();
    const auto first = std::ranges::find_if_not(cells, &std::string::empty);
    const std::string key = first == cells.end() ? "" : columnKey(*first);
    return (key == "total" || key == "totals" || key == "sum" || key == "grandtotal") &&
           std::all_of(first + 1, cells.end(),
                       [](const std::string& cell) { return cell.empty() || readNumber(cell); });
}

Columns labelColumns(const Table& table, const ImportOptions& options) {
    Roles roles = guessRoles(table.header, TableKind::MessageRows);
    if (table.header.size() >= 2)
        roles.try_emplace(Role::Id, Cells{table.header[0]});
    if (table.header.size() == 2 && roles.contains(Role::Id))
        roles[Role::Label] = {table.header[findColumn(table.header, roles[Role::Id].front()) == 0U ? 1 : 0]};
    if (const auto chosen = options.roles.find(Role::Label); chosen != options.roles.end() && !chosen->second.empty())
        roles[Role::Label] = chosen->second;
    Columns columns(table.header, roles);
    if (!columns.has(Role::Id) || !columns.has(Role::Label))
        throw InputError(
            Text::tr(
                "{0} needs a column of ids and one of labels. Its header is {1}. Say which column holds the labels.")
                .with(table.file, quotedExcerpt(join(table.header, ", "))));
    return columns;
}

std::vector<Part> partsOf(const std::vector<SourceRow>& rows, const Labels& labels, ImportReport& report) {
    std::vector<Part> parts;
    Flaw unplaced;
    if (std::ranges::none_of(rows, [](const SourceRow& row) { return row.columns->has(Role::Split); }))
        return {};
    for (const SourceRow& row : rows) {
        const std::optional<Part> part = readPart(row.value(Role::Split));
        if (!part)
            throw InputError(row.at(Text::tr("the split is {0}, but must be train, validation or test.")
                                        .with(quotedExcerpt(row.value(Role::Split)))));
        // A file may mark only the rows that it holds out.
        if (*part == Part::None && !labels.ofNode[parts.size()].empty())
            unplaced.add(row, row.value(Role::Id));
        parts.push_back(*part);
    }
    if (std::ranges::count(parts, Part::None) == std::ssize(parts))
        return {};
    std::ranges::replace(parts, Part::None, Part::Train);
    unplaced.note(report, Text::tr("Labelled rows that count as training rows because their split is empty").note());
    return parts;
}

} // namespace

std::string SourceRow::cleaned(Role role) const {
    // A table that someone made of posts has them as the platform escaped them.
    static const Cells usualSteps{"html-entities"};
    const std::optional<ImportProfile>& format = source->format;
    return cleanedText(role == Role::Text ? value(role) : nameInCell(value(role)),
                       format && !(format->isUsers && format->cleaning.empty()) ? format->cleaning : usualSteps,
                       role == Role::User);
}

bool SourceRow::hasText() const {
    std::string buffer;
    // Cleaning takes away only what starts with one of these.
    const std::string_view text = columns->value(row, Role::Text, buffer);
    return !text.empty() &&
           (std::string_view("<&\"\\ \n").find(text.front()) == std::string_view::npos || !cleaned(Role::Text).empty());
}

std::vector<std::string> SourceRow::cleanedUsers(Role role, const std::string& separators) const {
    std::vector<std::string> users = columns->items(row, role, separators);
    if (!source->format || source->format->cleaning.empty() || users.empty())
        return users;
    for (std::string& user : users)
        user = cleanedText(std::move(user), source->format->cleaning, true);
    return users.size() > 1 ? NameIndex(users).names() : users;
}

void SourceRow::skip(ImportReport& report, Note reason) const {
    // A flattened record has too many columns to read, so it is known by its id and its text.
    const bool isWide = source->table.header.size() > 12 && columns->has(Role::Text);
    const std::string content = isWide ? value(Role::Id) + ',' + value(Role::Text) : join(row.cells(), ",");
    report.skipped.push_back(
        {row.line(), std::move(reason),
         content.size() > longestContent ? QString::fromStdString(content).left(longestContent).toStdString() : content,
         source->table.file});
}

void Flaw::add(const Flaw& later) {
    if (count == 0)
        std::tie(first, firstValue) = std::tie(later.first, later.firstValue);
    count += later.count;
}

void Flaw::add(const SourceRow& row, std::string_view value) {
    if (count++ == 0)
        std::tie(first, firstValue) = std::pair(row, quotedExcerpt(value));
}

void Flaw::note(ImportReport& report, const Note& what) const {
    if (count > 0)
        report.notes.push_back(
            Text::tr("{0}: {1}. The first is in {2}.")
                .note(what, count,
                      Text::tr("{0}, line {1}: {2}").note(first.source->table.file, first.row.line(), firstValue)));
}

void RoundedIds::see(std::string_view cell) {
    if (const std::string id = cell.size() > keptDigits ? cleanIdentifier(cell) : ""; isLongNumber(id))
        lead_ += endsInZeros(id) ? 1 : -1;
}

bool RoundedIds::contains(const std::string& id) const {
    return isRuinedIdentifier(id) || (lead_ > 1 && isLongNumber(id) && endsInZeros(id));
}

std::vector<SourceRow> wantedRows(const SourceTable& source, const Columns& columns,
                                  const std::vector<std::string>& conditions, ImportReport& report) {
    std::vector<Condition> filters;
    for (const std::string& text : conditions) {
        // Of a graph's tables, a condition is on those that have its column.
        if (source.kind == TableKind::MessageRows || findColumn(source.table.header, Condition(text).column()))
            filters.emplace_back(text).bind(source.table.header);
    }
    std::vector<SourceRow> rows;
    rows.reserve(source.table.size());
    for (const TableRow each : source.table.rows()) {
        const SourceRow row{&source, &columns, each};
        const auto failed = std::ranges::find_if(filters, [&](const Condition& filter) { return !filter.holds(each); });
        if (!source.table.header.empty() && each[0] == source.table.header[0] && each.cells() == source.table.header)
            row.skip(report, Text::tr("it repeats the header").note());
        else if (source.kind == TableKind::Nodes && each.number + 1 == source.table.size() && isTotal(each))
            row.skip(report, Text::tr("it is a row of totals").note());
        else if (failed != filters.end())
            row.skip(report, Text::tr("it does not meet the filter {0}").note(failed->text()));
        else
            rows.push_back(row);
    }
    return rows;
}

Labels joinedLabels(size_t count, const std::function<std::string(size_t)>& idOf, const ImportOptions& options,
                    ImportReport& report, const Job& job) {
    const Input input = readInput({QString::fromStdString(options.labelFile)}, job);
    std::unordered_map<std::string, std::vector<std::string>> namesOfId;
    RoundedIds rounded;
    size_t unreadable = 0;
    for (const SourceTable& source : readTables(
             input, {.format = noFormat, .encoding = input.isUtf8() ? "" : options.encoding}, report.notes, job)) {
        const Columns columns = labelColumns(source.table, options);
        unreadable += source.table.skipped.size();
        for (const TableRow row : source.table.rows()) {
            const std::string id = cleanIdentifier(columns.value(row, Role::Id));
            rounded.see(id);
            std::ranges::move(columns.items(row, Role::Label, "|"), std::back_inserter(namesOfId[id]));
        }
    }
    const size_t ruined = std::erase_if(namesOfId, [&](const auto& entry) { return rounded.contains(entry.first); });
    namesOfId.erase("");
    LabelCollector names;
    for (size_t row = 0; row < count; ++row) {
        const auto entry = namesOfId.find(idOf(row));
        names.addRow(entry == namesOfId.end() ? Cells() : entry->second);
    }
    Labels labels = names.finish();
    const int joined = labels.labelledCount();
    if (joined == 0 && !options.isPreview)
        throw InputError(ruined > 0
                             ? Text::tr("A spreadsheet has rounded the ids in {0}, so they match no row. Export it "
                                        "again with the ids as text.")
                                   .with(input.name)
                             : Text::tr("No id in {0} is the id of a row, so it labels nothing.").with(input.name));
    report.notes.push_back(
        Text::tr("{0} has labels for {1} ids, and labels {2} rows.").note(input.name, namesOfId.size(), joined));
    if (ruined + unreadable > 0)
        report.notes.push_back(
            Text::tr("Left out of {0}: {1} ids that a spreadsheet has rounded, and {2} rows that cannot be read.")
                .note(input.name, ruined, unreadable));
    return labels;
}

void readLabels(const std::vector<SourceRow>& rows, const std::function<std::string(size_t)>& idOf,
                const ImportOptions& options, Dataset& dataset, const Job& job) {
    const std::string stage = Text::tr("Reading labels");
    LabelCollector names;
    for (size_t number = 0; number < rows.size() && options.labelFile.empty(); ++number) {
        job.tick(stage, number, rows.size());
        const SourceRow& row = rows[number];
        if (options.labelSource == LabelSource::Column)
            names.addRow(row.columns->items(row.row, Role::Label, "|"));
        else
            names.addRow(
                {options.labelSource == LabelSource::FileName ? row.source->table.stem : row.source->table.folder});
    }
    dataset.labels =
        options.labelFile.empty() ? names.finish() : joinedLabels(rows.size(), idOf, options, dataset.report, job);
    dataset.labels.givenParts = partsOf(rows, dataset.labels, dataset.report);
    if (!options.labelFile.empty())
        dataset.labelColumn = fileNameOf(options.labelFile);
    else if (options.labelSource != LabelSource::Column)
        dataset.labelColumn = options.labelSource == LabelSource::FileName ? "file" : "folder";
    else if (const auto column = rows.empty() ? std::nullopt : rows[0].columns->plainColumnOf(Role::Label))
        dataset.labelColumn = rows[0].source->table.header[*column];
}

} // namespace mps
