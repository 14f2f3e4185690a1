#pragma once

#include "core/settings/lts_settings.h"

#include <vector>

namespace mps {

/// How the coming trials will decide the mix that an epoch validates. With it a GPU goes from the trials straight on
/// to validation, instead of waiting for the host to update the importances in between.
struct MixForecast {
    std::vector<int> tried;
    /// Before normalising, a path's importance will be its base plus, if it is tried, its gain times its accuracy.
    std::vector<double> bases;
    std::vector<double> gains; ///< In the order of `tried`.
    Normalisation normalisation = Normalisation::L1;

    std::vector<int> certain;    ///< In the mix whatever the trials say.
    std::vector<int> contenders; ///< Ascending. The most important of them take the places that are left.
    int places = 0;
};

} // namespace mps
