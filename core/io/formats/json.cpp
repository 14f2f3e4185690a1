#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/io/format.h"
#include "core/io/formats/json_path.h"
#include "core/io/input.h"
#include "core/io/limits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonParseError>

namespace mps {
namespace {

constexpr size_t documentsForLayout = 200;
constexpr int deepestColumn = 4;
constexpr qsizetype bytesSearchedForLines = 20'000'000;
constexpr qsizetype excerptBytes = 2000;

struct Document {
    int64_t line = 0; ///< 0 where the file is one document, whose records are numbered instead.
    QJsonValue value;
    Note fault;
};

/// The documents of a file, a line at a time.
class Documents {
public:
    Documents(const QByteArray& text, std::string fileName) : text_(text), fileName_(std::move(fileName)) {}

    /// One document may span many lines, but then none of its first lines is a document too.
    [[nodiscard]] bool areLines() const {
        const QList<QByteArray> lines = text_.left(bytesSearchedForLines).trimmed().split('\n').mid(0, 5);
        if (lines.size() < 2)
            return false;
        return !QJsonValue::fromJson(lines[0]).isUndefined() ||
               (!lines[0].startsWith('[') && !lines[0].trimmed().endsWith('[') &&
                std::ranges::any_of(lines, [](const QByteArray& line) {
                    return line.startsWith('{') && QJsonValue::fromJson(line).isObject();
                }));
    }

    [[nodiscard]] Document whole() const {
        QJsonParseError error;
        const QJsonValue value = parse(text_, 1, error);
        if (value.isUndefined())
            throw InputError(atLine(fileName_, text_.left(error.offset).count('\n') + 1,
                                    Text::tr("this is not valid JSON ({0}).").with(error.errorString().toStdString())));
        return {0, value};
    }

    std::vector<Document> nextLines() {
        std::vector<Document> documents;
        while (position_ < text_.size() && documents.size() < documentsForLayout) {
            const qsizetype lineEnd = text_.indexOf('\n', position_);
            const qsizetype end = lineEnd < 0 ? text_.size() : lineEnd;
            const QByteArrayView line = QByteArrayView(text_).sliced(position_, end - position_).trimmed();
            position_ = end + 1;
            ++line_;
            if (line.isEmpty())
                continue;
            QJsonParseError error;
            if (const QJsonValue value = parse(line, line_, error); value.isUndefined())
                documents.push_back({line_, QString::fromUtf8(line.left(excerptBytes)),
                                     Text::tr("it is not valid JSON ({0})").note(error.errorString().toStdString())});
            else
                documents.push_back({line_, value});
        }
        return documents;
    }

    [[nodiscard]] double shareRead() const {
        return static_cast<double>(position_) / static_cast<double>(text_.size() + 1);
    }

private:
    QJsonValue parse(QByteArrayView json, int64_t line, QJsonParseError& error) const {
        QJsonValue value = QJsonValue::fromJson(json, &error); // NOLINT(misc-const-correctness): it is moved out.

        if (error.error == QJsonParseError::DeepNesting)
            throw InputError(
                atLine(fileName_, line,
                       Text::tr("values are nested more than {0} deep, which is the limit.").with(maximumNesting)));
        return error.error == QJsonParseError::NoError ? value : QJsonValue(QJsonValue::Undefined);
    }

    const QByteArray& text_;
    std::string fileName_;
    qsizetype position_ = 0;
    int64_t line_ = 0;
};

/// A document such as {"count": 2, "posts": [{…}, {…}]} wraps its rows.
std::string wrappedList(const QJsonValue& document, const ReadOptions& options) {
    const QJsonObject object = document.toObject();
    Cells keys;
    std::pair<qsizetype, std::string> longest;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (entry->isString())
            keys.push_back(entry.key().toStdString());
        if (const QJsonArray list = entry->toArray(); !list.isEmpty() && list.first().isObject())
            longest = std::max(longest, {list.size(), entry.key().toStdString() + "[]"});
    }
    return options.rateHeader(keys) > 1 ? "" : longest.second;
}

class RowBuilder {
public:
    RowBuilder(const JsonLayout& layout, std::string fileName, const ReadOptions& options, const Job& job)
        : layout_(layout), fileName_(std::move(fileName)), options_(options), job_(job) {
        for (const std::string& path : layout.records)
            records_.emplace_back(QString::fromStdString(path));
        for (const std::string& path : layout.columns)
            paths_.emplace_back(QString::fromStdString(path));
    }

    void add(const Document& document) {
        if (!document.fault.stored.empty()) {
            table_.skipped.push_back({document.line, document.fault, cellOf(document.value)});
            return;
        }
        const QJsonArray items = document.value.isArray() ? document.value.toArray() : QJsonArray{document.value};
        for (const QJsonValueConstRef item : items) {
            std::vector<JsonRecord> records;
            for (auto path = records_.begin(); records.empty() && path != records_.end(); ++path)
                records = path->find({item, item});
            if (records.empty())
                skip(document, item);
            for (auto record = records.begin(); record != records.end() && !isFull(); ++record)
                record->value.isObject() ? addRow(document, *record) : skip(document, record->value);
        }
    }

    [[nodiscard]] bool isFull() const { return table_.size() >= options_.rowLimit; }

    Table finish() {
        table_.header = columns_.names();
        return std::move(table_);
    }

private:
    [[nodiscard]] int64_t placeOf(const Document& document) const {
        return document.line > 0 ? document.line : std::ssize(table_) + std::ssize(table_.skipped) + 1;
    }

    void skip(const Document& document, const QJsonValue& value) {
        table_.skipped.push_back({placeOf(document), Text::tr("it holds no record").note(),
                                  QString::fromStdString(cellOf(value)).left(excerptBytes).toStdString()});
    }

    void put(Cells& cells, const std::string& name, std::string value) {
        if (value.empty())
            return;
        const size_t column = columns_.add(name);
        if (column >= maximumColumns)
            throw InputError(
                Text::tr("{0} has more than {1} columns, which is the limit.").with(fileName_, maximumColumns));
        cells.resize(std::max(cells.size(), column + 1));
        cells[column] = std::move(value);
    }

    void flatten(const QJsonObject& object, const std::string& prefix, int depth, Cells& cells) {
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            if (entry->isNull() || (!layout_.takesNestedKeys && (entry->isObject() || entry->isArray())))
                continue;
            if (!entry->isObject())
                put(cells, prefix + entry.key().toStdString(), cellOf(*entry));
            else if (depth < deepestColumn)
                flatten(entry->toObject(), prefix + entry.key().toStdString() + '.', depth + 1, cells);
        }
    }

    void addRow(const Document& document, const JsonRecord& record) {
        job_.throwIfStopped();
        Cells cells;
        flatten(record.value.toObject(), "", 1, cells);
        for (size_t i = 0; i < paths_.size(); ++i) {
            QJsonArray values;
            QString joined;
            for (const JsonRecord& found : paths_[i].find(record)) {
                values.append(found.value);
                joined += found.value.toString();
            }
            if (!joined.isEmpty() && std::ranges::count(layout_.joinedColumns, layout_.columns[i]) > 0)
                put(cells, layout_.columns[i], cellOf(joined));
            else if (!values.isEmpty() && !values.first().isObject())
                put(cells, layout_.columns[i],
                    cellOf(values.size() > 1 || paths_[i].isList() ? QJsonValue(values) : values.first()));
        }
        table_.add(placeOf(document), cells);
    }

    const JsonLayout& layout_;
    std::string fileName_;
    const ReadOptions& options_;
    const Job& job_;
    std::vector<JsonPath> records_;
    std::vector<JsonPath> paths_;
    NameIndex columns_;
    Table table_;
};

std::vector<Table> readJson(const InputFile& file, const ReadOptions& options, const Job& job) {
    const std::string& fileName = file.name;
    const QByteArray text = options.decode();
    const std::string stage = Text::tr("Reading {0}").with(fileName);
    job.report(stage);
    Documents source(text, fileName);
    const bool areLines = source.areLines();
    std::vector<Document> documents = areLines ? source.nextLines() : std::vector{source.whole()};

    std::vector<QJsonValue> first;
    for (const Document& document : documents) {
        const QJsonArray items = document.value.isArray() ? document.value.toArray() : QJsonArray{document.value};
        for (auto item = items.begin(); item != items.end() && first.size() < documentsForLayout; ++item)
            first.emplace_back(*item);
    }
    JsonLayout layout = options.layoutFor(first);
    if (layout.records.empty())
        layout.records = {
            areLines || !documents.front().value.isObject() ? "" : wrappedList(documents.front().value, options)};

    RowBuilder builder(layout, fileName, options, job);
    while (!documents.empty() && !builder.isFull()) {
        for (const Document& document : documents)
            builder.add(document);
        job.report(stage, source.shareRead());
        documents = areLines ? source.nextLines() : std::vector<Document>();
    }
    std::vector<Table> tables;
    tables.push_back(builder.finish());
    return tables;
}

} // namespace

/// JSON Lines or one document. A line that is not JSON is skipped, with its reason.
Format jsonFormat() {
    return {.title = "JSON",
            .extensions = {"json", "jsonl", "ndjson"},
            .recognises =
                [](const InputFile& file) {
                    return extensionOf(file.name).find("json") != std::string::npos || firstSignOf(file) == '{' ||
                           firstSignOf(file) == '[';
                },
            .read = readJson,
            .write = [](const TextTable& table) { return QJsonDocument(table.rows).toJson(); }};
}

} // namespace mps
