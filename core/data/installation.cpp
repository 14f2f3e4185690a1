#include "core/data/installation.h"

#include <QCoreApplication>

namespace mps {
namespace {

QString& chosenPrefix() {
    static QString prefix;
    return prefix;
}

} // namespace

QString installedPart(const QString& name) {
    return (chosenPrefix().isEmpty() ? QCoreApplication::applicationDirPath() + "/.." : chosenPrefix()) +
           "/share/metapath-studio/" + name;
}

void useInstallationIn(const QString& prefix) {
    chosenPrefix() = prefix;
}

} // namespace mps
