#pragma once

#include <cstddef>
#include <cstdint>

namespace mps {

// docs/importing.md lists these.
constexpr int64_t maximumFileBytes = 4'000'000'000;
constexpr int64_t maximumInputBytes = 8'000'000'000;
constexpr size_t maximumFiles = 100'000;
/// Real data packs about 10 to 1. The ratio lets a bomb be refused long before it reaches the other limits.
constexpr int64_t maximumPackingRatio = 200;
constexpr int64_t bytesOfAnyRatio = 200'000'000;
constexpr int maximumArchiveDepth = 3;
constexpr size_t maximumFieldBytes = 1'000'000;
constexpr size_t maximumColumns = 5000;
/// Of JSON, where it is Qt's own limit, and of XML.
constexpr int maximumNesting = 1024;

} // namespace mps
