#include "core/io/decoding.h"
#include "core/io/format.h"
#include "core/io/formats/json_shapes.h"
#include "core/io/formats/json_syntax.h"
#include "core/io/formats/lines.h"
#include "core/io/input.h"
#include "core/io/limits.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <deque>

namespace mps {
namespace {

constexpr size_t documentsForLayout = 200;
constexpr size_t bytesForLayout = 8U << 20U;

/// A document holds until the parser is given the next. It is parsed without a copy where enough bytes follow it.
std::optional<JsonValue> parsed(simdjson::dom::parser& parser, std::string_view json, size_t bytesBehind = 0) {
    JsonValue value;
    simdjson::error_code error =
        parser.parse(json.data(), json.size(), bytesBehind < simdjson::SIMDJSON_PADDING).get(value);
    if (error != simdjson::SUCCESS && error != simdjson::MEMALLOC)
        error = parser.parse(strictJson(json)).get(value);
    if (error == simdjson::MEMALLOC)
        throw std::bad_alloc();
    return error == simdjson::SUCCESS ? std::optional(value) : std::nullopt;
}

/// simdjson does not say where a fault is, so Qt is asked. Gives the line and the cause.
std::pair<int64_t, std::string> faultIn(std::string_view json, int64_t firstLine, const std::string& fileName) {
    const QByteArray strict = QByteArray::fromStdString(strictJson(json));
    QJsonParseError error;
    std::ignore = QJsonValue::fromJson(strict, &error);
    if (error.error == QJsonParseError::DeepNesting)
        throw InputError(
            atLine(fileName, firstLine,
                   Text::tr("values are nested more than {0} deep, which is the limit.").with(maximumNesting)));
    if (error.error == QJsonParseError::NoError)
        error.error = QJsonParseError::IllegalValue;
    return {firstLine + strict.left(error.offset).count('\n'), error.errorString().toStdString()};
}

/// One document may span many lines, but then none of its first lines is a document too.
bool areLines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::string_view rest = text; !rest.empty() && lines.size() < 5;)
        if (const std::string_view line = takeLine(rest); !line.empty())
            lines.push_back(line);
    simdjson::dom::parser parser;
    const auto isObject = [&](std::string_view line) { return line.starts_with('{') && parsed(parser, line); };
    return lines.size() > 1 && (parsed(parser, lines[0]) || (!lines[0].starts_with('[') && !lines[0].ends_with('[') &&
                                                             lines[0] != "{" && std::ranges::any_of(lines, isObject)));
}

JsonLayout layoutOf(const std::vector<JsonValue>& documents, const ReadOptions& options) {
    std::vector<JsonValue> items;
    for (const JsonValue document : documents) {
        if (simdjson::dom::array list; document.get(list) == simdjson::SUCCESS)
            for (auto item = list.begin(); item != list.end() && items.size() < documentsForLayout; ++item)
                items.push_back(*item);
        else
            items.push_back(document);
    }
    return options.layoutFor([&](const std::string& text) {
        JsonPath path(text);
        std::vector<JsonRecord> found;
        for (auto item = items.begin(); found.empty() && item != items.end(); ++item)
            path.find({*item, *item}, found);
        return !found.empty();
    });
}

Table tableOfSomeLines(std::string_view rest, int64_t line, const JsonLayout& layout, const InputFile& file,
                       size_t rowLimit) {
    simdjson::dom::parser parser;
    JsonRows rows(layout, file.name);
    std::vector<JsonRecord> records;
    for (; !rest.empty() && rows.size() < rowLimit; ++line) {
        const std::string_view json = takeLine(rest);
        records.clear();
        rows.forgetDocument();
        if (const std::optional<JsonValue> document = json.empty() ? std::nullopt : parsed(parser, json, rest.size()))
            rows.findRecords(*document, records);
        else if (!json.empty())
            rows.skip(line, Text::tr("it is not valid JSON ({0})").note(faultIn(json, line, file.name).second), json);
        for (const JsonRecord& record : records)
            rows.add(line, record);
    }
    return rows.finish();
}

Table tableOfLines(std::string_view text, const InputFile& file, const ReadOptions& options, const Job& job) {
    std::deque<simdjson::dom::parser> parsers;
    std::vector<JsonValue> first;
    for (std::string_view rest = text;
         !rest.empty() && parsers.size() < documentsForLayout && text.size() - rest.size() < bytesForLayout;)
        if (const std::optional<JsonValue> document = parsed(parsers.emplace_back(), takeLine(rest)))
            first.push_back(*document);
    JsonLayout layout = layoutOf(first, options);
    if (layout.records.empty())
        layout.records = {""};
    const auto read = [&](std::string_view part, int64_t line, size_t rowLimit) {
        return tableOfSomeLines(part, line, layout, file, rowLimit);
    };
    return readInParts(text, file, options, job, read, [](std::string_view) { return true; });
}

std::vector<Table> tablesOfDocument(std::string_view text, size_t bytesBehind, const InputFile& file,
                                    const ReadOptions& options, const Job& job) {
    simdjson::dom::parser parser;
    const std::optional<JsonValue> document = parsed(parser, text, bytesBehind);
    if (!document) {
        const auto [line, cause] = faultIn(text, 1, file.name);
        throw InputError(atLine(file.name, line, Text::tr("this is not valid JSON ({0}).").with(cause)));
    }
    JsonLayout layout = layoutOf({*document}, options);
    std::vector<Table> tables;
    if (layout.records.empty()) {
        tables = tablesOfNodesAndLinks(*document, file.name, job);
        if (std::optional<Table> table =
                tables.empty() ? tableOfDataFrame(*document, layout, options, file.name, job) : std::nullopt)
            tables.push_back(std::move(*table));
        if (!tables.empty())
            return tables;
        layout.records = {wrappedList(*document, options)};
    }
    std::vector<JsonRecord> records;
    JsonRows(layout, file.name).findRecords(*document, records);
    records.resize(std::min(records.size(), options.rowLimit));
    tables.push_back(JsonRows::tableOf(records, layout, file.name, job));
    return tables;
}

std::vector<Table> readJson(const InputFile& file, const ReadOptions& options, const Job& job) {
    const QByteArray text = options.decode();
    job.report(Text::tr("Reading {0}").with(file.name));
    if (!areLines(text))
        return tablesOfDocument(text, std::max<qsizetype>(text.capacity() - text.size(), 0), file, options, job);
    std::vector<Table> tables;
    tables.push_back(tableOfLines(text, file, options, job));
    return tables;
}

/// X's archive assigns its JSON to a variable, as in window.YTD.tweets.part0 = […].
bool isScript(const InputFile& file) {
    static const QRegularExpression assignment(QStringLiteral(R"(^\s*(?:var )?\w+(?:\.\w+)+\s*=\s*(?:[\[{]|$))"));
    return firstLinesOf(file).value(0).contains(assignment);
}

std::vector<Table> readScript(const InputFile& file, const ReadOptions& options, const Job& job) {
    const QByteArray text = options.decode();
    std::string_view json(text);
    json.remove_prefix(json.find('=') + 1);
    return tablesOfDocument(json.substr(0, json.find_last_not_of("; \n") + 1), 0, file, options, job);
}

} // namespace

/// JSON Lines or one document. A line that is not JSON is skipped, with its reason.
Format jsonFormat() {
    return {.title = "JSON",
            .extensions = {"json", "jsonl", "ndjson"},
            .recognises =
                [](const InputFile& file) {
                    const char sign = firstSignOf(file);
                    return extensionOf(file.name).find("json") != std::string::npos || sign == '{' ||
                           (sign == '[' && (extensionOf(file.name) != "txt" ||
                                            firstLinesOf(file).join(QString()).mid(1).trimmed().startsWith(u'{')));
                },
            .read = readJson,
            .write = [](const TextTable& table) { return QJsonDocument(table.rows).toJson(); }};
}

Format scriptFormat() {
    return {.title = "X's archive",
            .extensions = {"js"},
            .recognises = isScript,
            .read = readScript,
            .namePattern = R"(^(tweets?(-part\d+)?|\d{4}_\d\d)\.js$)"};
}

} // namespace mps
