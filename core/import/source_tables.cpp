#include "core/import/source_tables.h"

#include "core/base/text.h"
#include "core/import/column_roles.h"
#include "core/import/columns.h"
#include "core/import/neo4j_export.h"
#include "core/io/decoding.h"
#include "core/io/format.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace mps {
namespace {

int rateHeader(const Cells& cells, const Roles& choices) {
    std::set<size_t> named;
    const auto count = [&](const Roles& roles) {
        for (const auto& entry : roles)
            for (const std::string& source : entry.second)
                if (const std::optional<size_t> column = findColumn(cells, source))
                    named.insert(*column);
    };
    const Roles asMessages = guessRoles(cells, TableKind::MessageRows);
    for (const Roles& roles :
         {asMessages, guessRoles(cells, TableKind::Nodes), guessRoles(cells, TableKind::Links), choices})
        count(roles);
    // A line such as "Author, Ann" above the header has a known name too, but not the one that matters.
    const bool hasKeyColumn = asMessages.contains(Role::Text) || namesLinkEnds(cells, choices);
    return named.size() < 2 && !hasKeyColumn
               ? 0
               : static_cast<int>(named.size()) + (hasKeyColumn && named.size() > 1 ? 100 : 0);
}

/// Neo4j lets actors_header.csv hold the header of actors.csv and actors_2.csv. Returns what their names start with.
std::optional<std::string> headedNames(const InputFile& file) {
    static const QRegularExpression header(QStringLiteral(R"([-_ .]*headers?[-_ .]*)"),
                                           QRegularExpression::CaseInsensitiveOption);
    const QString stem = QString::fromStdString(stemOf(file.name));
    if (!stem.contains(header) || file.table || file.bytes.size() > 100'000 || file.bytes.trimmed().contains('\n'))
        return std::nullopt;
    return QString(stem).remove(header).toStdString();
}

class TableReader {
public:
    TableReader(const Input& input, const ImportOptions& options, std::vector<Note>& notes, const Job& job)
        : input_(input), options_(options), notes_(notes), job_(job),
          reading_{[&options](const Cells& cells) { return rateHeader(cells, options.roles); }, options.separator} {
        for (const InputFile& file : input.files)
            if (const std::optional<std::string> start = headedNames(file))
                headerFiles_.emplace_back(*start, &file);
        if (options.isPreview)
            reading_.rowLimit = previewRows;
        reading_.fileCount = input.files.size();
        if (options.format.empty())
            formats_ = allProfiles();
        else if (options.format != noFormat)
            chosen_ = profileNamed(options.format);
    }

    std::vector<SourceTable> read() {
        const QString labelFile = QFileInfo(QString::fromStdString(options_.labelFile)).canonicalFilePath();
        for (const InputFile& file : input_.files) {
            if (input_.files.size() > 1 && !labelFile.isEmpty() && file.realPath == labelFile)
                continue;
            if (input_.files.size() > 1 && file.isBlank())
                notes_.push_back(Text::tr("{0} is empty.").note(file.name));
            else if (input_.files.size() == 1 || !headedNames(file))
                readFile(file);
        }
        if (tables_.empty())
            throw InputError(options_.sheet.empty()
                                 ? Text::tr("{0} is empty.").with(input_.name)
                                 : Text::tr("{0} has no sheet {1}.").with(input_.name, quotedExcerpt(options_.sheet)));
        keepNodeXlSheets();
        return std::move(tables_);
    }

private:
    /// NodeXL's other sheets hold groups and figures, which would pass for more nodes.
    void keepNodeXlSheets() {
        const auto isSheet = [](const char* name) {
            return [name](const SourceTable& source) { return source.isSheet && columnKey(source.table.stem) == name; };
        };
        if (std::ranges::any_of(tables_, isSheet("edges")) && std::ranges::any_of(tables_, isSheet("vertices")) &&
            std::erase_if(tables_, [&](const SourceTable& source) {
                return source.isSheet && !isSheet("edges")(source) && !isSheet("vertices")(source);
            }) > 0)
            notes_.push_back(Text::tr("Only the sheets Edges and Vertices are read.").note());
    }

    void addNote(const Note& note) {
        if (std::ranges::count(notes_, note) == 0)
            notes_.push_back(note);
    }

    /// The files of a folder that are a message each make one table, unless each is a class of its own.
    bool joinsEarlierDocuments(const InputFile& file, const Table& table) {
        Table* const last = tables_.empty() ? nullptr : &tables_.back().table;
        if (!last || table.content != Table::Content::Document || last->content != table.content ||
            last->folder != file.folder || options_.labelSource == LabelSource::FileName)
            return false;
        last->add(std::ssize(*last) + 1, table.rows()[0].cells());
        last->file = file.folder;
        return true;
    }

    void add(const InputFile& file, Table table, const std::optional<ImportProfile>& format, bool isSheet = false) {
        table.file = isSheet ? formatted("{} [{}]", file.name, table.stem) : file.name;
        table.stem = isSheet ? table.stem : stemOf(file.name);
        table.folder = file.folder;
        table.requireWithinLimits();
        std::ranges::for_each(table.notes, std::bind_front(&TableReader::addNote, this));
        if (!table.hasHeader)
            addNote(Text::tr("Where there is no header, the first row is data, and the columns go by their numbers.")
                        .note());
        if (joinsEarlierDocuments(file, table))
            return;
        for (SkippedRow& row : table.skipped)
            row.file = table.file;
        tables_.push_back({.table = std::move(table), .format = format, .isSheet = isSheet});
    }

    template <typename Evidence>
    [[nodiscard]] std::optional<ImportProfile> profileOf(const Evidence& evidence) const {
        const ImportProfile* recognised = recognise(formats_, evidence);
        return recognised ? *recognised : chosen_;
    }

    void readFile(const InputFile& file) {
        if (file.isBlank())
            throw InputError(Text::tr("{0} is empty.").with(file.name));
        const Format format = formatOf(file);
        if (format.refusal)
            throw InputError(format.refusal->with(file.name));
        if (!format.read)
            throw InputError(
                Text::tr("{0} holds matrices, which cannot be read together with tables. Open it by itself.")
                    .with(file.name));
        std::optional<ImportProfile> profile;
        ReadOptions reading = reading_;
        reading.decode = [&] { return decodeText(file, options_.encoding); };
        reading.headerLine = headerLineFor(file);
        reading.layoutFor = [&](const std::function<bool(const std::string&)>& hasPath) {
            profile = profileOf(hasPath);
            JsonLayout layout = profile ? profile->jsonLayout() : JsonLayout();
            std::ranges::copy(ImportProfile{.roles = options_.roles, .choices = options_}.jsonLayout().columns,
                              std::back_inserter(layout.columns));
            return layout;
        };
        std::vector<Table> tables = format.read(file, reading, job_);
        if (std::vector<Table> parts = tables.size() == 1 ? splitNeo4jExport(tables[0]) : std::vector<Table>();
            !parts.empty())
            tables = std::move(parts);
        for (Table& table : tables) {
            const bool isSheet = !table.stem.empty();
            if (isSheet && !options_.sheet.empty() && columnKey(table.stem) != columnKey(options_.sheet))
                continue;
            const std::optional<ImportProfile> own =
                profile || table.content != Table::Content::Unknown ? profile : profileOf(table.header);
            add(file, std::move(table), own, isSheet && tables.size() > 1);
        }
    }

    [[nodiscard]] QByteArray headerLineFor(const InputFile& file) const {
        std::pair<size_t, QByteArray> header;
        for (const auto& [start, other] : headerFiles_)
            if (other != &file && stemOf(file.name).starts_with(start))
                header = std::max(header, {start.size() + 1, decodeText(*other, options_.encoding).trimmed() + '\n'});
        return header.second;
    }

    const Input& input_;
    const ImportOptions& options_;
    std::vector<Note>& notes_;
    const Job& job_;
    ReadOptions reading_;
    std::vector<std::pair<std::string, const InputFile*>> headerFiles_;
    std::vector<ImportProfile> formats_;
    std::optional<ImportProfile> chosen_;
    std::vector<SourceTable> tables_;
};

} // namespace

std::vector<SourceTable> readTables(const Input& input, const ImportOptions& options, std::vector<Note>& notes,
                                    const Job& job) {
    return TableReader(input, options, notes, job).read();
}

Roles linkEndsOf(const SourceTable& source, const Roles& choices) {
    const Cells& header = source.table.header;
    return withChoices(source.guessed.empty() ? guessRoles(header, TableKind::Links) : source.guessed, choices, header,
                       TableKind::Links);
}

bool namesLinkEnds(const Cells& header, const Roles& choices) {
    const Roles roles = withChoices(guessRoles(header, TableKind::Links), choices, header, TableKind::Links);
    return roles.contains(Role::Source) && roles.contains(Role::Target);
}

} // namespace mps
