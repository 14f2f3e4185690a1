#include "tests/support/checks.h"

#include "core/base/errors.h"
#include "core/io/files.h"
#include "core/workflows/startup.h"

#include <QFileInfo>
#include <QLocale>

namespace mps {

QString Scratch::write(const QString& name, const QByteArray& content) const {
    QFileInfo(path(name)).dir().mkpath(".");
    writeFileAtomically(path(name), content);
    return path(name);
}

std::vector<Message> rowsIn(const Messages& messages) {
    std::vector<Message> rows;
    while (rows.size() < messages.size())
        rows.push_back(messages[rows.size()]);
    return rows;
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    openForReading(file);
    return file.readAll();
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

void isolateFromUser() {
    qputenv("METAPATH_ENCODER", "none");
    qputenv("METAPATH_PLACES", "none");
    static const Scratch home;
    qputenv("XDG_CONFIG_HOME", home.path("config").toUtf8());
    qputenv("XDG_DATA_HOME", home.path("data").toUtf8());
    qunsetenv("METAPATH_WORKSPACE");
    QLocale::setDefault(QLocale(QLocale::English));
    startUp();
}

} // namespace mps
