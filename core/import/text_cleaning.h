#pragma once

#include "core/io/table.h"

namespace mps {

/// Undoes what an exporter did to its text. The steps are "json-quotes", "backslash-n", "html-tags" and
/// "html-entities".
std::string cleanedText(const std::string& text, const std::vector<std::string>& steps);

} // namespace mps
