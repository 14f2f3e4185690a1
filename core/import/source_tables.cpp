#include "core/import/source_tables.h"

#include "core/base/text.h"
#include "core/import/column_roles.h"
#include "core/import/columns.h"
#include "core/io/decoding.h"
#include "core/io/formats/csv_reader.h"
#include "core/io/formats/parquet_reader.h"
#include "core/io/formats/xlsx_reader.h"
#include "core/io/formats/xml_graph_reader.h"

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
    if (!stem.contains(header) || file.bytes.size() > 100'000 || file.bytes.trimmed().contains('\n'))
        return std::nullopt;
    return QString(stem).remove(header).toStdString();
}

class TableReader {
public:
    TableReader(const Input& input, const ImportOptions& options, std::vector<Note>& notes, const Job& job)
        : input_(input), options_(options), notes_(notes), job_(job),
          reading_{[&options](const Cells& cells) { return rateHeader(cells, options.roles); }, options.separator} {
        if (options.isPreview)
            reading_.rowLimit = previewRows;
        if (options.format.empty())
            formats_ = allFormats();
        else if (options.format != noFormat)
            chosen_ = formatNamed(options.format);
    }

    std::vector<SourceTable> read() {
        const QString labelFile = QFileInfo(QString::fromStdString(options_.labelFile)).canonicalFilePath();
        for (const InputFile& file : input_.files) {
            if (input_.files.size() > 1 && !labelFile.isEmpty() && file.realPath == labelFile)
                continue;
            if (input_.files.size() > 1 && file.bytes.trimmed().isEmpty())
                notes_.push_back(Text::tr("{0} is empty.").note(file.name));
            else if (input_.files.size() == 1 || !headedNames(file))
                readFile(file);
        }
        if (tables_.empty())
            throw InputError(options_.sheet.empty()
                                 ? Text::tr("{0} is empty.").with(input_.name)
                                 : Text::tr("{0} has no sheet {1}.").with(input_.name, quotedExcerpt(options_.sheet)));
        return std::move(tables_);
    }

private:
    void add(const InputFile& file, Table table, const std::optional<ImportProfile>& format, bool isSheet = false) {
        table.file = isSheet ? formatted("{} [{}]", file.name, table.stem) : file.name;
        table.stem = isSheet ? table.stem : stemOf(file.name);
        table.folder = file.folder;
        table.requireWithinLimits();
        for (SkippedRow& row : table.skipped)
            row.file = table.file;
        tables_.push_back({.table = std::move(table), .format = format, .isSheet = isSheet});
    }

    template <typename Evidence>
    [[nodiscard]] std::optional<ImportProfile> formatOf(const Evidence& evidence) const {
        const ImportProfile* recognised = recognise(formats_, evidence);
        return recognised ? *recognised : chosen_;
    }

    void addFlat(const InputFile& file, Table table, bool isSheet = false) {
        const std::optional<ImportProfile> format = formatOf(table.header);
        add(file, std::move(table), format, isSheet);
    }

    void readFile(const InputFile& file) {
        const QByteArrayView bytes = file.bytes;
        if (bytes.trimmed().isEmpty())
            throw InputError(Text::tr("{0} is empty.").with(file.name));
        if (isZip(bytes)) {
            std::vector<Table> sheets = readXlsx(file, reading_, job_);
            for (Table& sheet : sheets)
                if (options_.sheet.empty() || columnKey(sheet.stem) == columnKey(options_.sheet))
                    addFlat(file, std::move(sheet), sheets.size() > 1);
        } else if (bytes.startsWith("PAR1")) {
            addFlat(file, readParquet(file, reading_, job_));
        } else if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
            throw InputError(
                Text::tr(
                    "{0} is an old or password-protected Excel file. Save it as .xlsx without a password, or as CSV.")
                    .with(file.name));
        } else if (bytes.startsWith("\x93NUMPY")) {
            throw InputError(Text::tr("{0} is a NumPy file, and reading messages from one would run code that it "
                                      "holds. Save them as CSV.")
                                 .with(file.name));
        } else {
            readText(file);
        }
    }

    void readText(const InputFile& file) {
        const std::string extension = extensionOf(file.name);
        const bool isFlat = extension == "csv" || extension == "tsv" || extension == "tab";
        // XML names its own encoding.
        if (extension == "graphml" || extension == "gexf" ||
            (!isFlat && file.bytes.left(200).replace("\xEF\xBB\xBF", "").trimmed().startsWith('<'))) {
            for (Table& table : readXmlGraph(file, job_))
                add(file, std::move(table), std::nullopt);
            return;
        }
        const DecodedText decoded = decodeText(file, options_.encoding);
        if (!decoded.guessedEncoding.empty())
            notes_.push_back(
                Text::tr("{0} is not Unicode, and was read as {1}. If letters look wrong, choose its encoding.")
                    .note(file.name, decoded.guessedEncoding));
        const char first = QByteArrayView(decoded.text).trimmed().front();
        if (extension.find("json") != std::string::npos || (!isFlat && (first == '{' || first == '[')))
            addJson(file, decoded.text);
        else
            addCsv(file, decoded.text);
    }

    void addJson(const InputFile& file, const QByteArray& text) {
        std::optional<ImportProfile> format;
        const auto layoutFor = [&](const std::vector<QJsonValue>& documents) {
            format = formatOf(documents);
            JsonLayout layout = format ? format->jsonLayout() : JsonLayout();
            std::ranges::copy(ImportProfile{.roles = options_.roles, .choices = options_}.jsonLayout().columns,
                              std::back_inserter(layout.columns));
            return layout;
        };
        Table table = readJson(text, file.name, layoutFor, reading_, job_);
        if (!format)
            format = formatOf(table.header);
        add(file, std::move(table), format);
    }

    void addCsv(const InputFile& file, const QByteArray& text) {
        std::pair<size_t, QByteArray> header;
        for (const InputFile& other : input_.files)
            if (const auto start = headedNames(other);
                start && &other != &file && stemOf(file.name).starts_with(*start))
                header =
                    std::max(header, {start->size() + 1, decodeText(other, options_.encoding).text.trimmed() + '\n'});
        Table table = readCsv(header.first > 0 ? header.second + text : text, file.name, reading_, job_);
        if (header.first > 0) {
            std::ranges::for_each(table.rows, [](TableRow& row) { --row.line; });
            std::ranges::for_each(table.skipped, [](SkippedRow& row) { --row.line; });
        }
        addFlat(file, std::move(table));
    }

    const Input& input_;
    const ImportOptions& options_;
    std::vector<Note>& notes_;
    const Job& job_;
    ReadOptions reading_;
    std::vector<ImportProfile> formats_;
    std::optional<ImportProfile> chosen_;
    std::vector<SourceTable> tables_;
};

} // namespace

std::vector<SourceTable> readTables(const Input& input, const ImportOptions& options, std::vector<Note>& notes,
                                    const Job& job) {
    return TableReader(input, options, notes, job).read();
}

bool namesLinkEnds(const Cells& header, const Roles& choices) {
    const Roles roles = withChoices(guessRoles(header, TableKind::Links), choices, header, TableKind::Links);
    return roles.contains(Role::Source) && roles.contains(Role::Target);
}

} // namespace mps
