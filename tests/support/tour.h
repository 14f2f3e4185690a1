#pragma once

#include "tests/support/window_driver.h"

namespace mps {

/// Trains on the open data, uses every page, and calls `look` with a name at each view. It works in any language.
void tour(WindowDriver& driver, const std::function<void(const QString& view)>& look);

} // namespace mps
