#pragma once

#include <QByteArray>

namespace mps {

/// All that can be read out of an exported file or folder, in lower case: its bytes, the figures inside HTML, and the
/// text of a PDF.
QByteArray unpackedContentOf(const QString& path);

} // namespace mps
