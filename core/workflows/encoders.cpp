#include "core/workflows/encoders.h"

#include "core/base/text.h"
#include "core/data/installation.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <mutex>

namespace mps {

namespace {

/// In lower case where it is a word.
QString resolvedEncoderChoice(const std::string& choice) {
    QString own = QString::fromStdString(choice);
    if (own.isEmpty() || own.toLower() == u"auto")
        own = qEnvironmentVariable("METAPATH_ENCODER");
    return own.isEmpty() ? "auto" : QStringList{"auto", "none"}.contains(own.toLower()) ? own.toLower() : own;
}

} // namespace

bool wantsEncoder(const std::string& choice) {
    return resolvedEncoderChoice(choice) != u"none";
}

QString encoderFolder(const std::string& choice) {
    const QString folder = resolvedEncoderChoice(choice);
    if (folder == u"auto") {
        const QDir installed(installedPart("encoder"));
        return installed.exists() ? installed.canonicalPath() : QString();
    }
    if (folder == u"none")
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
