#pragma once

#include "core/lts/learner.h"
#include "core/lts/sampler.h"
#include "core/lts/scoreboard.h"

namespace mps {

/// All that changes from epoch to epoch, outside the network.
struct SearchState {
    SearchState(size_t pathCount, const LtsSettings& settings);

    int epochsDone = 0;
    double gamma;
    EpsilonSchedule epsilon;
    Random random;
    Scoreboard scoreboard;

    std::vector<int> finalSet; ///< Empty while the search lasts.
    int searchEpochs = 0;      ///< Known once it has ended.

    int bestEpoch = 0;
    Evaluation best;

    int keptEpoch = 0;
    std::vector<int> keptPaths;
    Scoreboard keptScoreboard;

    [[nodiscard]] Archive toArchive() const;
    void restore(const Archive& archive);
};

} // namespace mps
