#include "core/io/decoding.h"
#include "core/io/format.h"
#include "core/io/formats/lines.h"
#include "core/io/input.h"

#include <QRegularExpression>

namespace mps {
namespace {

constexpr size_t fieldsOfLinkAtMost = 4;

bool isComment(std::string_view line) {
    return line.starts_with('#') || line.starts_with('%');
}

/// NetworkX ends a line with the link's attributes, of which the weight is taken.
void splitLink(std::string_view line, Cells& fields) {
    static const QRegularExpression weight(QStringLiteral(R"('weight':\s*([^,}]+))"));
    const size_t brace = line.ends_with('}') ? line.find('{') : std::string_view::npos;
    const char separator = line.find('\t') == std::string_view::npos ? ' ' : '\t';
    fields.clear();
    for (const auto field : line.substr(0, brace) | std::views::split(separator))
        if (const std::string_view own = trimmed({field.begin(), field.end()}); !own.empty())
            fields.emplace_back(own);
    if (brace != std::string_view::npos)
        fields.push_back(weight.match(QString::fromUtf8(line.substr(brace))).captured(1).toStdString());
}

/// OpenKE starts a file with its number of lines.
bool isCount(const Cells& fields) {
    return fields.size() == 1 && shapeOf(fields[0]) == "9";
}

/// Tabs without comments are left to the reader of CSV.
bool isEdgeList(const InputFile& file) {
    int links = 0;
    bool hasComments = false;
    bool hasTabs = false;
    bool hasWords = false;
    size_t width = 0;
    Cells fields;
    for (const QString& each : firstLinesOf(file)) {
        const std::string line = each.trimmed().toStdString();
        hasComments = hasComments || isComment(line);
        if (line.empty() || isComment(line))
            continue;
        splitLink(line, fields);
        if (links == 0 && isCount(fields))
            continue;
        hasTabs = hasTabs || line.find('\t') != std::string::npos;
        // The first line may be a header, or the size of a matrix.
        width = ++links <= 2 ? fields.size() : width;
        if (fields.size() != width || width < 2 || width > fieldsOfLinkAtMost ||
            (fields[0] + fields[1]).find_first_of(",;|\"{[<") != std::string::npos)
            return false;
        hasWords = hasWords || (links > 1 && shapeOf(fields[0]) != "9");
    }
    const QString extension = QString::fromStdString(extensionOf(file.name));
    const bool mayBeText = extension == u"txt" && links < 4;
    return links > 0 && (hasComments || !hasTabs) && (links > 1 || shapeOf(fields[0]) == "9") &&
           !(hasWords && (mayBeText || csvFormat().extensions.contains(extension)));
}

std::vector<Table> readEdgeList(const InputFile& file, const ReadOptions& options, const Job& job) {
    const QByteArray text = options.decode();
    const QByteArray firstLine = text.left(text.indexOf('\n')).toLower();
    bool skipsSize = firstLine.startsWith("%%matrixmarket");
    std::vector<Table> tables(1);
    Table& table = tables[0];
    Cells fields;
    bool isRectangular = false;
    forEachLine(text, file, job, [&](int64_t number, std::string_view line) {
        if (isBlank(line) || isComment(line))
            return true;
        splitLink(line, fields);
        if (std::exchange(skipsSize, false) || (number == 1 && isCount(fields))) {
            isRectangular = fields.size() > 1 && fields[0] != fields[1];
            return true;
        }
        if (table.header.empty() && options.rateHeader(fields) > 1) {
            table.header = fields;
            return true;
        }
        if (table.header.empty())
            table = Table::withoutHeader(fields.size());
        if (fields.size() == table.header.size())
            table.add(number, fields);
        else
            table.skipped.push_back(
                {number,
                 Text::tr("it has {0} fields, but the first line has {1}").note(fields.size(), table.header.size()),
                 std::string(line)});
        return table.size() < options.rowLimit;
    });
    // As Matrix Market and KONECT say it.
    if (firstLine.startsWith("% bip") || isRectangular)
        table.content = Table::Content::LinksOfTwoTypes;
    else if (firstLine.startsWith("% sym") ||
             (firstLine.startsWith("%%matrixmarket") && firstLine.contains("symmetric")))
        table.content = Table::Content::UndirectedLinks;
    return tables;
}

} // namespace

/// A link on each line, with spaces between its fields. Lines that start with # or % are comments.
Format edgeListFormat() {
    return {.title = "Edge list",
            .extensions = {"edges", "edgelist", "mtx", "dat"},
            .recognises = isEdgeList,
            .read = readEdgeList,
            .standing = Format::Standing::Vague};
}

} // namespace mps
