#pragma once

#include <QString>

namespace mps {

/// Decodes the numbered entities and the few named ones that programs write, such as &amp;.
QString withoutEntities(const QString& text);

} // namespace mps
