#pragma once

#include "core/io/formats/header_search.h"
#include "core/io/graph_matrix.h"
#include "core/io/text_table.h"
#include "core/io/unpack.h"

namespace mps {

/// A kind of file. Each is one source file in formats/, and one entry in the list in format.cpp. The files that are
/// taken from folders, the dialogs' filters and the table in docs/importing.md all follow from these.
struct Format {
    std::string title;
    QStringList extensions; ///< The first is the one that is written.
    /// By its bytes or its name. Null for a format that is not read.
    bool (*recognises)(const InputFile&) = nullptr;
    std::vector<Table> (*read)(const InputFile&, const ReadOptions&, const Job&) = nullptr;
    /// In place of `read`, for a file that holds a graph as matrices.
    std::vector<GraphMatrix> (*readMatrices)(const InputFile&, const Job&) = nullptr;
    QByteArray (*write)(const TextTable&) = nullptr;
    /// Why a file that it recognises is not read. {0} is the file.
    std::optional<Text> refusal;
    /// Of the files in a folder or an archive, only those of the best standing are read. So notes.txt beside a table
    /// is no data, but a folder of such files is.
    enum class Standing : uint8_t { Sure, Vague, Last, NoData };
    Standing standing = Standing::Sure;
    const char* namePattern = ""; ///< What a file's name must match to be read from a folder.
    bool isZip = false;           ///< Its own reader unpacks it.
    bool isForReaders = false;    ///< Its tables are for people, and not for programs.

    /// Such as "CSV (*.csv)".
    [[nodiscard]] QString filter() const;
};

Format memoryFormat();
Format csvFormat();
Format jsonFormat();
Format xlsxFormat();
Format oldExcelFormat();
Format parquetFormat();
Format featherFormat();
Format oldFeatherFormat();
Format scriptFormat();
Format whatsAppFormat();
Format plainTextFormat();
Format xmlGraphFormat();
Format gmlFormat();
Format edgeListFormat();
Format npyFormat();
Format npzFormat();
Format matFormat();
Format markdownFormat();
Format latexFormat();

std::vector<Format> allFormats();
/// Whatever no other format recognises is read as CSV.
Format formatOf(const InputFile& file);
/// Of a file in a folder or an archive, by its name.
Format::Standing standingOf(const std::string& path);
/// The one that writes a table to a file of this name.
std::optional<Format> tableFormatOf(const QString& path);
/// Of the formats that are read.
QStringList readExtensions();
/// Of those that tables are written in.
QStringList tableFilters(bool withThoseForReaders = true);
/// What is read and written, for the manual.
TextTable formatTable();

/// The first character of a file of text, in UTF-8 or UTF-16, that is no space. 0 for a file that is named as CSV.
char firstSignOf(const InputFile& file);

} // namespace mps
