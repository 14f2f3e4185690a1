#include "core/io/formats/xlsx_writer.h"

#include "core/base/errors.h"
#include "core/base/text.h"

#include <QJsonObject>
#include <archive.h>
#include <archive_entry.h>

namespace mps {
namespace {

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

} // namespace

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

} // namespace mps
