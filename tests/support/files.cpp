#include "tests/support/files.h"

#include "core/io/table.h"

#include <archive.h>
#include <archive_entry.h>
#include <arrow/array/builder_binary.h>
#include <arrow/io/memory.h>
#include <arrow/table.h>
#include <parquet/arrow/writer.h>
#include <parquet/exception.h>

namespace mps {

QByteArray packed(const NamedContents& files, Packing packing) {
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
    archive_write_set_format_by_name(writer.get(), packing == Packing::Zip     ? "zip"
                                                   : packing == Packing::TarGz ? "pax"
                                                                               : "raw");
    if (packing != Packing::Zip)
        archive_write_add_filter_by_name(writer.get(), packing == Packing::Zstd ? "zstd" : "gzip");
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    QByteArray result;
    const auto append = [](archive*, void* target, const void* bytes, size_t size) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer.get(), &result, nullptr, append, nullptr);
    for (const auto& [name, content] : files) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), qPrintable(name));
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_size(entry.get(), content.size());
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), content.constData(), content.size());
    }
    archive_write_close(writer.get());
    return result;
}

QByteArray xlsxOf(const std::vector<std::pair<QString, std::vector<Cells>>>& sheets) {
    NamedContents parts{
        {"xl/styles.xml",
         R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd/mm/yyyy\ hh:mm"/></numFmts>)"
         R"(<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>)"}};
    QString list;
    QString targets;
    QString strings;
    int stringCount = 0;
    for (const auto& [name, grid] : sheets) {
        QString rows;
        for (size_t row = 0; row < grid.size(); ++row) {
            rows += QStringLiteral("<row r='%1'>").arg(row + 1);
            for (size_t column = 0; column < grid[row].size(); ++column) {
                const QString cell = QString::fromStdString(grid[row][column]).toHtmlEscaped();
                const QString start =
                    QStringLiteral("<c r='%1%2' ").arg(QChar(static_cast<int>('A' + column))).arg(row + 1);
                if (cell.startsWith(u'#') || cell.startsWith(u'@')) {
                    rows += start + QStringLiteral("s='%1'><f>1+1</f><v>%2</v></c>")
                                        .arg(cell.startsWith(u'@') ? "1" : "0", cell.mid(1));
                } else if (!cell.isEmpty() && column % 2 == 0) {
                    rows += start + "t='inlineStr'><is><t>" + cell + "</t></is></c>";
                } else if (!cell.isEmpty()) {
                    rows += start + QStringLiteral("t='s'><v>%1</v></c>").arg(stringCount++);
                    strings += "<si><r><t>" + cell.left(1) + "</t></r><r><t>" + cell.mid(1) +
                               "</t></r><rPh><t>guide</t></rPh></si>";
                }
            }
            rows += "</row>";
        }
        const QString part = QStringLiteral("sheet%1.xml").arg(parts.size());
        list += QStringLiteral("<sheet name='%1' r:id='%2'/>").arg(name, part);
        targets += QStringLiteral("<Relationship Id='%1' Target='worksheets/%1'/>").arg(part);
        parts.append(
            {"xl/worksheets/" + part, ("<worksheet><sheetData>" + rows + "</sheetData></worksheet>").toUtf8()});
    }
    parts.append({{"xl/workbook.xml", ("<workbook xmlns:r='r'><sheets>" + list + "</sheets></workbook>").toUtf8()},
                  {"xl/_rels/workbook.xml.rels", ("<Relationships>" + targets + "</Relationships>").toUtf8()},
                  {"xl/sharedStrings.xml", ("<sst>" + strings + "</sst>").toUtf8()}});
    return packed(parts, Packing::Zip);
}

QByteArray parquetOf(const std::vector<Cells>& grid) {
    arrow::FieldVector fields;
    arrow::ArrayVector columns;
    for (size_t column = 0; column < grid.front().size(); ++column) {
        arrow::StringBuilder builder;
        for (size_t row = 1; row < grid.size(); ++row)
            PARQUET_THROW_NOT_OK(builder.Append(grid[row][column]));
        fields.push_back(arrow::field(grid.front()[column], arrow::utf8()));
        columns.push_back(*builder.Finish());
    }
    const auto sink = *arrow::io::BufferOutputStream::Create();
    PARQUET_THROW_NOT_OK(parquet::arrow::WriteTable(*arrow::Table::Make(arrow::schema(fields), columns),
                                                    arrow::default_memory_pool(), sink, 16));
    return QByteArray::fromStdString((*sink->Finish())->ToString());
}

Dataset imported(const NamedContents& files, const ImportOptions& options, ImportPlan* plan) {
    const Scratch scratch;
    for (const auto& [name, content] : files)
        scratch.write("in/" + name, content);
    return *openData({scratch.path(files.size() == 1 ? "in/" + files.first().first : "in")}, options, {}, plan);
}

} // namespace mps
