#include "core/io/format.h"

#include "core/io/input.h"

#include <QJsonObject>

namespace mps {

QString Format::filter() const {
    return QString::fromStdString(title) + " (*." + extensions.first() + ')';
}

std::vector<Format> allFormats() {
    return {csvFormat(),      xlsxFormat(), oldExcelFormat(), parquetFormat(), npyFormat(),
            xmlGraphFormat(), jsonFormat(), markdownFormat(), latexFormat()};
}

Format formatOf(const InputFile& file) {
    for (const Format& format : allFormats())
        if (format.recognises && format.recognises(file))
            return format;
    return csvFormat();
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
        if (format.read)
            extensions << format.extensions;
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
        if (format.read || format.write)
            table.rows.append(QJsonObject{{"Format", QString::fromStdString(format.title)},
                                          {"Extensions", format.extensions.join(", ")},
                                          {"Read", format.read != nullptr},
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
