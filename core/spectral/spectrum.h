#pragma once

#include "core/data/graph/matrix.h"
#include "core/spectral/projection.h"

namespace mps {

struct SpectrumSettings {
    int count = 80;
    int restarts = 300; ///< Of the Lanczos method, before it gives up.
};

/// The smallest positive eigenpairs of L = I − D^(−1/2) A D^(−1/2). Each component, an isolated node too, has one
/// eigenvalue of 0.
struct Spectrum {
    NodeGroups components;      ///< Largest first.
    std::vector<double> values; ///< Ascending.
    DenseMatrix vectors;        ///< A column for each value.
    bool hasConverged = true;
};

/// Each component is solved on its own. Twins are merged first: their differences are eigenvectors that need no search.
Spectrum spectrumOf(const Projection& projection, const SpectrumSettings& settings, const Job& job);

} // namespace mps
