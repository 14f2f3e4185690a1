#include "core/io/format.h"

#include "core/io/input.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace mps {

QString Format::filter() const {
    return QString::fromStdString(title) + " (*." + extensions.first() + ')';
}

std::vector<Format> allFormats() {
    // The first that recognises a file reads it.
    return {csvFormat(),        npzFormat(),  xlsxFormat(),     oldExcelFormat(),  parquetFormat(),  featherFormat(),
            oldFeatherFormat(), npyFormat(),  matFormat(),      whatsAppFormat(),  gmlFormat(),      xmlGraphFormat(),
            scriptFormat(),     jsonFormat(), edgeListFormat(), plainTextFormat(), markdownFormat(), latexFormat()};
}

Format formatOf(const InputFile& file) {
    if (file.table)
        return memoryFormat();
    for (const Format& format : allFormats())
        if (format.recognises && format.recognises(file))
            return format;
    return csvFormat();
}

Format::Standing standingOf(const std::string& path) {
    static const std::vector<Format> formats = allFormats();
    static const QRegularExpression about(QStringLiteral("^(read_?me|licen[cs]e|copying|release|changelog|citation)"),
                                          QRegularExpression::CaseInsensitiveOption);
    const QString name = QString::fromStdString(fileNameOf(path));
    const QString extension = QString::fromStdString(extensionOf(path));
    for (const Format& format : formats)
        if ((format.read || format.readMatrices) && format.extensions.contains(extension) &&
            (*format.namePattern == 0 || name.contains(QRegularExpression(format.namePattern))))
            return format.standing != Format::Standing::Sure && name.contains(about) ? Format::Standing::NoData
                                                                                     : format.standing;
    return Format::Standing::NoData;
}

std::optional<Format> tableFormatOf(const QString& path) {
    for (const Format& format : allFormats())
        if (format.write && format.extensions.first().toStdString() == extensionOf(path.toStdString()))
            return format;
    return std::nullopt;
}

QStringList readExtensions() {
    QStringList extensions;
    for (const Format& format : allFormats())
        if (format.read || format.readMatrices)
            extensions << format.extensions;
    extensions.removeDuplicates();
    return extensions;
}

QStringList tableFilters(bool withThoseForReaders) {
    QStringList filters;
    for (const Format& format : allFormats())
        if (format.write && (withThoseForReaders || !format.isForReaders))
            filters << format.filter();
    return filters;
}

TextTable formatTable() {
    TextTable table{{"Format", "Extensions", "Read", "Tables written"}};
    for (const Format& format : allFormats())
        if (format.read || format.readMatrices || format.write)
            table.rows.append(QJsonObject{{"Format", QString::fromStdString(format.title)},
                                          {"Extensions", format.extensions.join(", ")},
                                          {"Read", format.read || format.readMatrices},
                                          {"Tables written", format.write != nullptr}});
    return table;
}

char firstSignOf(const InputFile& file) {
    if (csvFormat().extensions.contains(QString::fromStdString(extensionOf(file.name))))
        return 0;
    using namespace std::string_view_literals;
    const std::string_view bytes(file.bytes.constData(), file.bytes.size());
    const size_t first = bytes.find_first_not_of("\xEF\xBB\xBF\xFF\xFE \t\r\n\0"sv);
    return first == std::string_view::npos ? '\0' : bytes[first];
}

} // namespace mps
