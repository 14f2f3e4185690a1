#pragma once

#include <cstdint>

namespace mps {

/// What a run predicts. Automatic is settled before a run starts, so a stored run that has it is one from before there
/// was a choice, and classifies.
enum class Task : uint8_t { Automatic, Classification, Regression, LinkPrediction };

} // namespace mps
