#pragma once

#include "core/io/table.h"

namespace mps {

/// Undoes what an exporter did to its text. docs/formats.md lists the steps.
std::string cleanedText(std::string text, const std::vector<std::string>& steps, bool isUser = false);

} // namespace mps
