#include "core/workflows/public_data.h"

#include "core/base/text.h"
#include "core/io/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QStandardPaths>
#include <QTimer>

namespace mps {
namespace {

constexpr int patienceMs = 30'000;

bool matches(const QByteArray& content, const PublicData::File& file) {
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex() == file.sha256;
}

/// Gives up on an answer that is longer than the file should be.
QByteArray fetch(const QUrl& address, qint64 bytes, const Job& job, const std::function<void(qint64)>& onProgress) {
    QNetworkAccessManager network;
    network.setTransferTimeout(patienceMs);
    const std::unique_ptr<QNetworkReply> reply(network.get(QNetworkRequest(address)));
    QEventLoop loop;
    QTimer tick;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
    tick.start(40);
    while (!reply->isFinished() && reply->bytesAvailable() <= bytes) {
        loop.exec();
        job.throwIfStopped();
        onProgress(reply->bytesAvailable());
    }
    if (reply->error() != QNetworkReply::NoError)
        throw InputError(Text::tr("{0} could not be downloaded: {1}. Check the connection and try again.")
                             .with(address.toString().toStdString(), reply->errorString().toStdString()));
    return reply->readAll();
}

} // namespace

qint64 PublicData::bytes() const {
    qint64 total = 0;
    for (const File& file : files)
        total += file.bytes;
    return total;
}

QString PublicData::defaultFolder() const {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/metapath-studio/" + name;
}

PublicData publicData() {
    const QJsonDocument json =
        QJsonDocument::fromJson(readFile(qEnvironmentVariable("METAPATH_PUBLIC_DATA", ":/public_data.json")));
    PublicData data{
        .name = json[u"name"].toString(),
        .credit = json[u"credit"].toString(),
        .licence = json[u"licence"].toString(),
        .address = json[u"address"].toString(),
        .options = {.labelSource = LabelSource::FolderName, .conditions = {json[u"where"].toString().toStdString()}}};
    for (const QJsonValueConstRef file : json[u"files"].toArray())
        data.files.push_back(
            {file[u"path"].toString(), file[u"bytes"].toInteger(), file[u"sha256"].toString().toLatin1()});
    return data;
}

void download(const PublicData& data, const QString& folder, const Job& job) {
    const std::string stage = Text::tr("Downloading {0}").with(data.name.toStdString());
    qint64 done = 0;
    for (const PublicData::File& file : data.files) {
        const QFileInfo target(QDir(folder).filePath(file.path));
        const auto report = [&](qint64 bytes) {
            job.report(stage, static_cast<double>(done + bytes) / static_cast<double>(data.bytes()));
        };
        report(0);
        if (!target.isFile() || !matches(readFile(target.filePath()), file)) {
            if (target.exists())
                throw InputError(
                    Text::tr(
                        "{0} is there already, but is not the published file. Move it away, or choose another folder.")
                        .with(target.filePath().toStdString()));
            const QByteArray content = fetch(data.address + file.path, file.bytes, job, report);
            if (!matches(content, file))
                throw InputError(
                    Text::tr("The download of {0} does not match its checksum, so it was discarded. Try again.")
                        .with(file.path.toStdString()));
            target.dir().mkpath(".");
            writeFileAtomically(target.filePath(), content);
        }
        done += file.bytes;
    }
}

} // namespace mps
