#pragma once

#include <QString>

namespace mps {

/// The folder of a part that is installed with the programs, such as "encoder". It need not exist.
QString installedPart(const QString& name);

/// For a process whose program is not ours: the folder that holds share/metapath-studio. Call before any thread starts.
void useInstallationIn(const QString& prefix);

} // namespace mps
