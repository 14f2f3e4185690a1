#pragma once

#include "core/figures/colours.h"

#include <cstdint>

namespace mps {

enum class Theme : uint8_t { System, Light, Dark };

/// Sets the style and palette of the whole application. The system theme is followed as it changes.
void applyTheme(Theme theme);

} // namespace mps
