#include "core/base/text.h"
#include "core/formats/hgb_package.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

namespace mps {
namespace {

HgbFiles readZip(const QString& path, const Job& job) {
    const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(), archive_read_free);
    const auto require = [&](int64_t status) {
        if (status >= 0 || status == ARCHIVE_WARN)
            return status;
        const char* cause = archive_error_string(zip.get());
        throw InputError(Text::tr("{0} is not a readable zip archive: {1}")
                             .with(QFileInfo(path).fileName().toStdString(), cause ? cause : ""));
    };
    archive_read_support_format_zip(zip.get());
    require(archive_read_open_filename(zip.get(), QFile::encodeName(path).constData(), 1U << 16U));

    HgbFiles files;
    std::string block(1U << 20U, '\0');
    for (archive_entry* entry = nullptr; require(archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
        const char* entryPath = archive_entry_pathname(entry);
        const std::string name = std::filesystem::path(entryPath ? entryPath : "").filename().string();
        if (!isHgbFileName(name))
            continue;
        if (files.contains(name))
            throw InputError(
                Text::tr("The archive holds more than one {0}. Unpack it and open one graph's folder.").with(name));
        const int64_t statedSize = archive_entry_size(entry);
        requireHgbFileFits(name, statedSize);
        std::string& content = files[name];
        content.reserve(std::max<int64_t>(statedSize, 0));
        for (int64_t size = 0; (size = require(archive_read_data(zip.get(), block.data(), block.size()))) != 0;) {
            require(size < 0 ? ARCHIVE_FATAL : ARCHIVE_OK); // A wrong checksum comes as a mere warning.
            content.append(block, 0, size);
            requireHgbFileFits(name, std::ssize(content));
            job.report(Text::tr("Unpacking {0}").with(name),
                       static_cast<double>(content.size()) /
                           static_cast<double>(std::max<int64_t>(statedSize, std::ssize(content))));
        }
    }
    return files;
}

std::map<int64_t, std::string> namesByNumber(const QJsonValue& entries) {
    std::map<int64_t, std::string> names;
    const QJsonObject object = entries.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        names[entry.key().toLongLong()] =
            (entry->isObject() ? entry.value()[u"meaning"] : QJsonValue(*entry)).toString().toStdString();
    return names;
}

HgbNames parseInfo(const std::string& content) {
    // Python writes NaN, which JSON does not have.
    static const QRegularExpression notANumber(QStringLiteral(R"(":\s*NaN\b)"));
    const QByteArray json = QString::fromStdString(content).replace(notANumber, QStringLiteral("\": null")).toUtf8();
    QJsonParseError error;
    const QJsonDocument info = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        throw InputError(Text::tr("info.dat, line {0}: this is not valid JSON ({1}). Mend the file or remove it.")
                             .with(json.left(error.offset).count('\n') + 1, error.errorString().toStdString()));
    const QJsonObject labelled = info[u"label.dat"][u"node type"].toObject();
    return {namesByNumber(info[u"node.dat"][u"node type"]), namesByNumber(info[u"node.dat"][u"letter"]),
            namesByNumber(info[u"link.dat"][u"link type"]),
            namesByNumber(labelled.isEmpty() ? QJsonValue() : *labelled.begin())};
}

} // namespace

LabelledGraph readHgb(const QString& path, const Job& job) {
    const QFileInfo file(path);
    const HgbFiles files = file.isDir() ? readHgbFolder(file.filesystemFilePath(), job) : readZip(path, job);
    return parseHgb(files, files.contains("info.dat") ? parseInfo(files.at("info.dat")) : HgbNames(), job);
}

} // namespace mps
