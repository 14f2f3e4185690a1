#include "core/lts/schedule.h"

#include "core/base/knob.h"
#include <algorithm>
#include <cmath>

namespace mps {

int finalEpochs(const LtsSettings& settings) {
    return std::min(static_cast<int>(std::ceil(settings.finalShare * settings.epochs - 1e-9)), settings.epochs - 1);
}

int batchSizeFor(const LtsSettings& settings, size_t trainingRows) {
    const size_t stepsWanted = knob("STEPS", 16);
    return settings.batchSize > 0 ? std::max(settings.batchSize, 2)
                                  : static_cast<int>(std::clamp<size_t>(trainingRows / stepsWanted + 1, 16, 1024));
}

} // namespace mps
