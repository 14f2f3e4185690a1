#pragma once

#include "core/data/dataset.h"

namespace mps {

/// Invented messages in English and French, the same on every call: six crises in real towns, each with its label, and
/// everyday chatter without one. Their phrases are in resources/sample.json.
Dataset generateSample();

} // namespace mps
