#pragma once

#include <cstdint>

namespace mps {

enum class Combiner : uint8_t { PrincipalAxes, AutoencoderL21, AutoencoderL2, LinearAutoencoder };
enum class BlockForm : uint8_t { Weighted, Published };

/// Names, ranges and help are declared in settings/setting_catalogue.cpp.
struct SpectralSettings {
    int eigenvalues = 80;
    Combiner combiner = Combiner::AutoencoderL2;
    BlockForm blocks = BlockForm::Weighted;
    int dimensions = 0; ///< 0 is automatic.
    int epochs = 60;

    bool operator==(const SpectralSettings&) const = default;
};

} // namespace mps
