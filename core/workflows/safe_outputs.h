#pragma once

#include <QStringList>

namespace mps {

/// The files that one piece of work touches.
struct FileUse {
    QString workspace;
    QStringList inputs; ///< Files or folders.
    QStringList outputFiles;
    QStringList outputFolders;
};

/// Call before the work starts. Throws InputError where an output would replace a workspace, an input or another
/// output, by whatever link or spelling, or where it cannot be written.
void requireSafeOutputs(FileUse use);

} // namespace mps
