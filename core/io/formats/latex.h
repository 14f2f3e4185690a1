#pragma once

#include <QString>

namespace mps {

/// Text that LaTeX prints as it stands.
QString forLatex(const QString& text);

} // namespace mps
