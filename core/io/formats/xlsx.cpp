#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/io/format.h"
#include "core/io/formats/xml_walk.h"
#include "core/io/input.h"
#include "core/io/limits.h"

#include <QDateTime>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTimeZone>
#include <archive.h>
#include <archive_entry.h>

#include <map>

namespace mps {
namespace {

constexpr size_t cellsAtMost = 100'000'000;

/// Control characters are stored as _x000D_.
std::string cellText(QString text) {
    static const QRegularExpression escape(QStringLiteral("_x([0-9A-Fa-f]{4})_"));
    for (auto match = escape.match(text); match.hasMatch(); match = escape.match(text, match.capturedStart() + 1))
        text.replace(match.capturedStart(), match.capturedLength(), QChar(match.captured(1).toUShort(nullptr, 16)));
    return text.replace("\r\n", "\n").trimmed().toStdString();
}

enum class Style : uint8_t { Number, Date, TimeOfDay };

/// The numbers are those of the built-in formats, among them the dates of Chinese, Japanese and Korean.
Style styleOf(int number, const std::string& code) {
    static const QRegularExpression literal(QStringLiteral(R"("[^"]*"|\[[^\]]*\]|\\.)"));
    const QString own = QString::fromStdString(code).remove(literal).toLower();
    const auto isIn = [number](int first, int last) { return number >= first && number <= last; };
    if (isIn(14, 17) || number == 22 || isIn(27, 31) || number == 36 || isIn(50, 58) || own.contains(u'y') ||
        own.contains(u'd'))
        return Style::Date;
    return isIn(18, 21) || isIn(32, 35) || own.contains(u'h') ? Style::TimeOfDay : Style::Number;
}

/// Below xl/. A chart's sheet and a table's may have one file name.
std::string partName(const std::string& path) {
    return path.substr(path.starts_with("/xl/") ? 4 : path.starts_with("xl/") ? 3 : 0);
}

/// From 0, for a reference such as AB12. Past the limit on columns it only stays past it.
size_t columnOf(const std::string& reference, size_t next) {
    size_t column = 0;
    for (const char letter : reference)
        if (letter >= 'A' && letter <= 'Z' && column <= maximumColumns)
            column = 26 * column + letter - 'A' + 1;
    return column == 0 ? next : column - 1;
}

class Workbook {
public:
    Workbook(const InputFile& file, const Job& job) : name_(file.name), job_(job) {
        const auto isPart = [](const std::string& name) {
            return name.starts_with("xl/") && (name.ends_with(".xml") || name.ends_with(".rels"));
        };
        for (InputFile& part : unpack(file, isPart, job))
            parts_[partName(part.name)] = std::move(part.bytes);
        if (!parts_.contains("workbook.xml"))
            throw InputError(Text::tr("{0} is not an xlsx workbook.").with(name_));
        readStrings();
        readStyles();
    }

    std::vector<Table> read(const ReadOptions& options) {
        std::map<std::string, std::string> partOfId;
        walk("_rels/workbook.xml.rels", [&](const QXmlStreamReader& xml) {
            if (xml.isStartElement())
                partOfId[attributeOf(xml, u"Id")] = partName(attributeOf(xml, u"Target"));
        });
        std::vector<Table> tables;
        walk("workbook.xml", [&](const QXmlStreamReader& xml) {
            if (starts(xml, u"workbookPr") &&
                (attributeOf(xml, u"date1904") == "1" || attributeOf(xml, u"date1904") == "true"))
                dayZero_ = QDate(1904, 1, 1);
            if (!starts(xml, u"sheet") || attributeOf(xml, u"state").ends_with("idden"))
                return;
            if (const std::vector<DraftRow> rows = readSheet(partOfId[attributeOf(xml, u"id")]); !rows.empty()) {
                tables.push_back(tableOfRows(rows, options));
                tables.back().stem = attributeOf(xml, u"name");
            }
        });
        if (tables.empty())
            throw InputError(Text::tr("{0} is empty.").with(name_));
        return tables;
    }

private:
    static bool starts(const QXmlStreamReader& xml, QStringView name) {
        return xml.isStartElement() && xml.name() == name;
    }
    static bool ends(const QXmlStreamReader& xml, QStringView name) { return xml.isEndElement() && xml.name() == name; }

    void walk(const std::string& part, const std::function<void(const QXmlStreamReader&)>& visit) const {
        if (!parts_.contains(part))
            return;
        QXmlStreamReader xml(parts_.at(part));
        walkXml(xml, name_, job_, [&] { visit(xml); });
    }

    /// Gathers the text of a cell, without its formula and its phonetic guide.
    void gather(const QXmlStreamReader& xml) {
        if (xml.name() == u"rPh")
            isPhonetic_ = xml.isStartElement();
        if (xml.isCharacters() && isValue_ && !isPhonetic_)
            text_ += xml.text();
        else if (!xml.isCharacters())
            isValue_ = starts(xml, u"t") || starts(xml, u"v");
    }

    void readStrings() {
        walk("sharedStrings.xml", [&](const QXmlStreamReader& xml) {
            gather(xml);
            if (ends(xml, u"si"))
                strings_.push_back(cellText(std::exchange(text_, {})));
        });
    }

    void readStyles() {
        std::map<std::string, std::string> codes;
        bool isOfCells = false;
        walk("styles.xml", [&](const QXmlStreamReader& xml) {
            isOfCells = xml.name() == u"cellXfs" ? xml.isStartElement() : isOfCells;
            const std::string format = xml.isStartElement() ? attributeOf(xml, u"numFmtId") : "";
            if (starts(xml, u"numFmt"))
                codes[format] = attributeOf(xml, u"formatCode");
            else if (isOfCells && starts(xml, u"xf"))
                styles_.push_back(styleOf(QByteArrayView(format).toInt(), codes[format]));
        });
    }

    [[nodiscard]] std::string valueOf(const QString& text, const std::string& type, size_t style) const {
        if (text.isEmpty() || type == "e")
            return {};
        if (type == "s")
            return text.toULongLong() < strings_.size() ? strings_[text.toULongLong()] : "";
        if (type == "b")
            return text == u"1" ? "true" : "false";
        const double days = text.toDouble();
        if ((!type.empty() && type != "n") || style >= styles_.size() || styles_[style] == Style::Number ||
            std::isnan(days) || days < 0 || days >= 3e6)
            return cellText(text);
        const QDateTime time = dayZero_.startOfDay(QTimeZone::UTC).addSecs(qRound64(days * 86'400));
        return time.toString(days < 1                   ? "HH:mm:ss"
                             : days == std::floor(days) ? "yyyy-MM-dd"
                                                        : "yyyy-MM-dd HH:mm:ss")
            .toStdString();
    }

    void countCells(size_t count, size_t width) {
        if (width > maximumColumns)
            throw InputError(
                Text::tr("{0} has more than {1} columns, which is the limit.").with(name_, maximumColumns));
        if (count * width > cellsAtMost)
            throw InputError(Text::tr("{0} has more than {1} cells, which is the limit.").with(name_, cellsAtMost));
    }

    std::vector<DraftRow> readSheet(const std::string& part) {
        std::vector<DraftRow> rows;
        DraftRow row;
        size_t next = 0;
        size_t width = 0;
        std::string type;
        size_t style = 0;
        walk(part, [&](const QXmlStreamReader& xml) {
            gather(xml);
            if (starts(xml, u"row")) {
                row = {std::max<int64_t>(QByteArrayView(attributeOf(xml, u"r")).toInt(), row.line + 1)};
                next = 0;
            } else if (starts(xml, u"c")) {
                next = columnOf(attributeOf(xml, u"r"), next) + 1;
                type = attributeOf(xml, u"t");
                style = QByteArrayView(attributeOf(xml, u"s")).toUInt();
                text_.clear();
            } else if (ends(xml, u"c") && !text_.isEmpty() && next > 0) {
                countCells(rows.size() + 1, width = std::max(width, next));
                row.cells.resize(std::max(row.cells.size(), next));
                row.cells[next - 1] = valueOf(text_, type, style);
            } else if (ends(xml, u"row") && !std::ranges::all_of(row.cells, isBlank)) {
                rows.push_back({row.line, std::exchange(row.cells, {})});
            }
        });
        for (DraftRow& each : rows)
            each.cells.resize(width);
        return rows;
    }

    std::string name_;
    const Job& job_;
    std::map<std::string, QByteArray> parts_;
    std::vector<std::string> strings_;
    std::vector<Style> styles_;
    QDate dayZero_{1899, 12, 30};
    QString text_;
    bool isValue_ = false;
    bool isPhonetic_ = false;
};

std::vector<Table> readXlsx(const InputFile& file, const ReadOptions& options, const Job& job) {
    return Workbook(file, job).read(options);
}

constexpr qsizetype rowsOfSheetAtMost = 1'048'575; // Below the header.

QByteArray sheetCell(const QJsonValue& value) {
    if (value.isBool())
        return value.toBool() ? R"(<c t="b"><v>1</v></c>)" : R"(<c t="b"><v>0</v></c>)";
    if (value.isDouble())
        return "<c><v>" + value.toVariant().toByteArray() + "</v></c>";
    return R"(<c t="inlineStr"><is><t xml:space="preserve">)" +
           withoutControls(readable(value)).toHtmlEscaped().toUtf8() + "</t></is></c>";
}

QByteArray sheetOf(const TextTable& table) {
    QByteArray xml = R"(<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">)"
                     R"(<cols><col min="1" max="2" width="28" customWidth="1"/></cols><sheetData>)";
    for (qsizetype row = -1; row < table.rows.size(); ++row) {
        xml += R"(<row r=")" + QByteArray::number(row + 2) + R"(">)";
        for (const QString& column : table.columns)
            xml += sheetCell(row < 0 ? QJsonValue(column) : table.rows[row][column]);
        xml += "</row>";
    }
    return xml + "</sheetData></worksheet>";
}

QByteArray relationshipTo(const QByteArray& kind, const QByteArray& target) {
    return R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship )"
           R"(Id="rId1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/)" +
           kind + R"(" Target=")" + target + R"("/></Relationships>)";
}

QByteArray zipOf(const std::vector<std::pair<const char*, QByteArray>>& parts) {
    const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(), archive_write_free);
    const auto require = [](bool succeeded) {
        if (!succeeded)
            throw std::bad_alloc(); // Nothing else can fail in memory.
    };
    QByteArray bytes;
    const auto append = [](archive*, void* target, const void* more, size_t size) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(more), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_set_format_zip(zip.get());
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    require(archive_write_open(zip.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK);
    for (const auto& [name, content] : parts) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), name);
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), content.size());
        require(archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK &&
                archive_write_data(zip.get(), content.constData(), content.size()) == content.size());
    }
    require(archive_write_close(zip.get()) == ARCHIVE_OK);
    return bytes;
}

QByteArray toXlsx(const TextTable& table) {
    if (table.rows.size() > rowsOfSheetAtMost)
        throw InputError(Text::tr("A sheet holds {0} rows, and this table has {1}. Write it as .csv.")
                             .with(rowsOfSheetAtMost, table.rows.size()));
    return zipOf(
        {{"[Content_Types].xml",
          R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default Extension="rels" )"
          R"(ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/xl/workbook.xml" )"
          R"(ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/>)"
          R"(<Override PartName="/xl/worksheets/sheet1.xml" )"
          R"(ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"/></Types>)"},
         {"_rels/.rels", relationshipTo("officeDocument", "xl/workbook.xml")},
         {"xl/workbook.xml", R"(<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" )"
                             R"(xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">)"
                             R"(<sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>)"},
         {"xl/_rels/workbook.xml.rels", relationshipTo("worksheet", "worksheets/sheet1.xml")},
         {"xl/worksheets/sheet1.xml", sheetOf(table)}});
}

} // namespace

/// Each visible sheet that holds anything is a table. A number is read as it is stored, so that an id which the
/// spreadsheet has rounded shows as such. Text is written as text, so it is neither rounded nor run as a formula.
Format xlsxFormat() {
    return {.title = Text::tr("Workbook, in which long ids stay whole"),
            .extensions = {"xlsx"},
            .recognises = [](const InputFile& file) { return isZip(file.bytes); },
            .read = readXlsx,
            .write = toXlsx,
            .isZip = true};
}

Format oldExcelFormat() {
    return {.recognises = [](const InputFile& file) { return file.bytes.startsWith("\xD0\xCF\x11\xE0"); },
            .refusal = Text::tr(
                "{0} is an old or password-protected Excel file. Save it as .xlsx without a password, or as CSV.")};
}

} // namespace mps
