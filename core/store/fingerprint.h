#pragma once

#include "core/base/archive.h"

namespace mps {

/// SHA-256, in hexadecimal.
std::string fingerprint(const Archive& archive);

} // namespace mps
