#pragma once

#include <memory>

namespace mps {

/// Frees it on a worker, once all others have let go of it. Freeing a million rows would stall the window.
void discard(std::shared_ptr<const void> large);

} // namespace mps
