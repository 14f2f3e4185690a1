#pragma once

#include "core/data/dataset.h"
#include "core/settings/run_settings.h"

namespace mps {

struct EncodingReport {
    int64_t rows = 0;
    int64_t width = 0;
    double seconds = 0; ///< Without the loading of the model.
};

/// Writes the encoder's own vector of each message's text as it stands, as a .npy file.
EncodingReport exportVectors(const Dataset& dataset, const std::string& encoder, const LtsSettings& machine,
                             const QString& path, const Job& job);

} // namespace mps
