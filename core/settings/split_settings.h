#pragma once

#include <cstdint>

namespace mps {

enum class SplitMethod : uint8_t { Automatic, Stratified, Time, Author, Random };

struct SplitSettings {
    SplitMethod method = SplitMethod::Automatic;
    double validationShare = 0.1;
    double testShare = 0.2;

    bool operator==(const SplitSettings&) const = default;
};

} // namespace mps
