#pragma once

#include "core/io/formats/header_search.h"

namespace mps {

/// Whether text that is not named as a table is one: it has a known header, or its lines have the same fields.
bool isTable(const QByteArray& text, const ReadOptions& options);

} // namespace mps
