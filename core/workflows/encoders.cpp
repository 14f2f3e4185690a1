#include "core/workflows/encoders.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <mutex>

namespace mps {

QString encoderFolder(const std::string& choice) {
    const auto is = [](const QString& word, QStringView name) {
        return word.trimmed().compare(name, Qt::CaseInsensitive) == 0;
    };
    QString folder = QString::fromStdString(choice);
    if (is(folder, u"auto"))
        folder = qEnvironmentVariable("METAPATH_ENCODER");
    if (folder.isEmpty() || is(folder, u"auto")) {
        const QDir installed(QCoreApplication::applicationDirPath() + "/../share/metapath-studio/encoder");
        return installed.exists() ? installed.canonicalPath() : QString();
    }
    if (is(folder, u"none"))
        return {};
    if (!QFileInfo(folder).isDir())
        throw InputError(Text::tr("The encoder must be auto, none or a model's folder, and there is no folder {0}.")
                             .with(folder.toStdString()));
    return QDir(folder).canonicalPath();
}

Note adviceOnMissingEncoder() {
    return Text::tr(
               "No sentence encoder is at hand. ./run fetches it where it can reach the model hub. Or download "
               "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2, and name its folder with --encoder or "
               "METAPATH_ENCODER.")
        .note();
}

std::shared_ptr<const SentenceEncoder> loadEncoder(const QString& folder, const ComputeDevice& device) {
    static std::mutex mutex;
    static std::map<std::tuple<QString, std::string, bool>, std::weak_ptr<const SentenceEncoder>> loaded;
    const std::scoped_lock lock(mutex);
    std::weak_ptr<const SentenceEncoder>& known = loaded[{folder, device.name, device.storesBFloat16}];
    std::shared_ptr<const SentenceEncoder> encoder = known.lock();
    if (!encoder)
        known = encoder = std::make_shared<const SentenceEncoder>(folder, device);
    return encoder;
}

} // namespace mps
