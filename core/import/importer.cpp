#include "core/import/importer.h"

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/import/column_roles.h"
#include "core/import/graph_reader.h"
#include "core/import/link_guess.h"
#include "core/import/matrix_graph.h"
#include "core/import/message_reader.h"
#include "core/import/role_guess.h"
#include "core/io/formats/hgb_package.h"
#include "core/settings/import_choices.h"

#include <algorithm>
#include <ranges>

namespace mps {
namespace {

Dataset importHgb(const Input& input, const ImportOptions& options, const Job& job) {
    if (!options.roles.empty() || options.labelSource != LabelSource::Column || !options.labelFile.empty() ||
        !options.conditions.empty() || !options.targetType.empty())
        throw InputError(Text::tr("{0} is in the HGB layout, which fixes its columns, its labels and its target. Open "
                                  "it without choices for those.")
                             .with(input.name));
    LabelledGraph read = readHgb(input, job);
    Dataset dataset{.name = input.name,
                    .graph = std::make_shared<const Graph>(std::move(read.graph)),
                    .labels = std::move(read.labels)};
    for (int type = 0; type < std::ssize(read.ids); ++type)
        dataset.nodesInFile[type].ids = std::move(read.ids[type]);
    for (const NodeType& type : dataset.graph->schema().types)
        dataset.report.imported += type.count;
    return dataset;
}

/// What a user saved with a format applies, unless they choose otherwise now.
ImportOptions withSavedChoices(ImportOptions options, const std::optional<ImportProfile>& format,
                               std::vector<Note>& notes) {
    if (!format || !format->isUsers)
        return options;
    notes.push_back(Text::tr("Read with your format {0}.").note(quotedExcerpt(format->title)));
    ImportOptions saved = format->choices;
    options.conditions = options.conditions.empty() ? saved.conditions : options.conditions;
    if (!options.labelFile.empty() || options.roles.contains(Role::Label))
        saved.labelSource = LabelSource::Column;
    return withChoicesOf(saved, ImportChoice::Stage::Meaning, options);
}

/// The encoding, separator and sheet that a user saved, where they have not chosen others now.
ImportOptions withSavedReading(const ImportOptions& options, ImportOptions saved, const Input& input) {
    if (!saved.encoding.empty() && input.isUtf8())
        saved.encoding.clear();
    return withChoicesOf(saved, ImportChoice::Stage::Reading, options);
}

/// A format is known by its columns, which may show only once the file is read in that format's way. So each is tried.
ImportOptions withSavedReading(const ImportOptions& options, const Input& input, const Job& job) {
    if (!options.format.empty())
        return options.format == noFormat ? options
                                          : withSavedReading(options, profileNamed(options.format).choices, input);
    for (const ImportProfile& format : allProfiles()) {
        ImportOptions tried = format.isUsers ? withSavedReading(options, format.choices, input) : options;
        if (tried == options)
            continue;
        ImportOptions preview = tried;
        preview.isPreview = true;
        try {
            std::vector<Note> unread;
            if (readTables(input, preview, unread, job).front().format.value_or(ImportProfile()).name == format.name)
                return tried;
        } catch (const InputError&) {
            continue; // The file is in another format.
        }
    }
    return options;
}

void addColumns(const SourceTable& source, ImportPlan& plan) {
    const Table& table = source.table;
    const Columns columns(table.header, source.roles);
    for (size_t column = 0; column < table.header.size(); ++column) {
        if (std::ranges::any_of(plan.columns, [&](const PlannedColumn& other) {
                return other.name == table.header[column] && other.kind == source.kind;
            }))
            continue;
        PlannedColumn& planned = plan.columns.emplace_back(table.header[column], source.kind);
        for (const TableRow row : table.rows(previewRows))
            planned.example = planned.example.empty() ? std::string(row[column]) : planned.example;
        // A template may read the author's name for the text, so the roles that come later are the more telling.
        for (const auto& entry : source.roles)
            if (std::ranges::count(columns.numbersOf(entry.first), column) > 0)
                planned.role = entry.first;
    }
    for (const auto& [role, sources] : source.roles)
        for (const std::string& each : sources)
            if (std::ranges::count(plan.roles[role], each) == 0)
                plan.roles[role].push_back(each);
    if (source.isSheet && std::ranges::count(plan.sheets, table.stem) == 0)
        plan.sheets.push_back(table.stem);
}

void requireNamedColumns(const std::vector<SourceTable>& tables, const ImportOptions& options) {
    const auto isAnywhere = [&](const std::string& name) {
        return std::ranges::any_of(
            tables, [&](const SourceTable& source) { return findColumn(source.table.header, name).has_value(); });
    };
    const auto require = [&](const std::string& name) {
        if (!isAnywhere(name))
            throw InputError(Text::tr("{0} has no column {1}: its columns are {2}.")
                                 .with(tables.front().table.file, quotedExcerpt(name),
                                       quotedExcerpt(join(tables.front().table.header, ", "), 400)));
    };
    for (const auto& [role, sources] : options.roles)
        for (const std::string& source : sources)
            if (!isAnywhere(source) && (role != Role::Label || options.labelFile.empty()))
                std::ranges::for_each(columnsIn(source), require);
    for (const std::string& condition : options.conditions)
        require(Condition(condition).column());
}

void finishReport(const Input& input, std::vector<SourceTable>& tables, ImportReport& report, bool mayHaveMore) {
    NameIndex files;
    for (SourceTable& source : tables) {
        files.add(source.table.file);
        std::ranges::move(source.table.skipped, std::back_inserter(report.skipped));
    }
    std::ranges::stable_sort(report.skipped, {},
                             [&](const SkippedRow& row) { return std::pair(files.find(row.file), row.line); });
    if (!input.passedOver.empty())
        report.notes.push_back(
            Text::tr("Files passed over because their names are not those of data: {0}. They include {1}.")
                .note(input.passedOver.size(), quotedExcerpt(join(input.passedOver, ", "))));
    if (report.imported > 0 || mayHaveMore)
        return;
    if (report.skipped.empty())
        throw InputError(Text::tr("{0} has a header but no rows.").with(input.name));
    const SkippedRow& first = report.skipped.front();
    throw InputError(atLine(first.file, first.line,
                            Text::tr("{0}, and no other row can be imported either.").with(first.reason.shown())));
}

} // namespace

ImportProfile ImportPlan::asProfile(const std::string& title) const {
    ImportProfile saved = format.value_or(ImportProfile());
    saved.title = title;
    saved.choices = options;
    for (const RoleInfo& info : allRoles())
        saved.roles[info.role] = roles.contains(info.role) ? roles.at(info.role) : Cells();
    if (saved.records.empty()) {
        std::map<TableKind, Cells> names;
        for (const PlannedColumn& column : columns)
            names[column.kind].push_back(column.name);
        saved.signatures.clear();
        std::ranges::copy(names | std::views::values, std::back_inserter(saved.signatures));
    }
    return saved;
}

Dataset importData(const Input& input, const ImportOptions& given, const Job& job, ImportPlan* plan) {
    if (input.isWholeGraph())
        return input.isHgb() ? importHgb(input, given, job) : importMatrices(input, given, job);
    const ImportOptions chosen = withSavedReading(given, input, job);
    Dataset dataset{input.name};
    std::vector<SourceTable> tables = readTables(input, chosen, dataset.report.notes, job);
    ImportOptions options = withSavedChoices(chosen, tables.front().format, dataset.report.notes);
    const bool mayBeGraph =
        options.kind == DataKind::Graph ||
        (options.kind == DataKind::Unknown && !namesText(tables, options) && !options.roles.contains(Role::Links));
    std::vector<Note> onGraph;
    if (mayBeGraph)
        guessGraphParts(tables, options, onGraph);
    if (options.kind == DataKind::Unknown)
        options.kind = guessKind(tables, options);
    // A part of a graph would have links to nowhere.
    if (options.kind != DataKind::MessageRows && std::exchange(options.isPreview, false)) {
        tables = readTables(input, options, onGraph, job);
        onGraph.clear();
        if (mayBeGraph)
            guessGraphParts(tables, options, onGraph);
    }
    std::ranges::copy(onGraph, std::back_inserter(dataset.report.notes));
    assignRoles(tables, options.kind, options, dataset.report.notes);
    if (plan) {
        *plan = {options, tables.front().format};
        for (const SourceTable& source : tables)
            addColumns(source, *plan);
    }
    requireNamedColumns(tables, options);
    if (options.kind == DataKind::MessageRows)
        readMessages(tables, options, dataset, job);
    else
        readGraph(tables, options, dataset, job);
    const bool mayHaveMore = options.isPreview && std::ranges::any_of(tables, [](const SourceTable& source) {
                                 return source.table.size() >= previewRows;
                             });
    finishReport(input, tables, dataset.report, mayHaveMore);
    return dataset;
}

} // namespace mps
