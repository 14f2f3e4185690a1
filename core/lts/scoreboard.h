#pragma once

#include "core/evaluation/metrics.h"
#include "core/lts/forecast.h"
#include "core/lts/ranked_path.h"
#include "core/settings/lts_settings.h"

namespace mps {

/// A path's last trial alone on the steering rows.
struct Trial {
    double accuracy = 0;
    RowScores rows; ///< Empty for a path that was never tried.
};

/// What the search knows of each candidate.
///
/// The published rule is equation 13, under which a path that was not drawn scores 0. The running average is
/// Σ γᵃᵍᵉ·accuracy / Σ γᵃᵍᵉ over a path's own trials, so it moves only when the path is tried.
class Scoreboard {
public:
    Scoreboard(size_t pathCount, const LtsSettings& settings);

    /// One epoch's trials.
    void update(const std::vector<int>& paths, std::vector<Trial> trials, double gamma);

    /// What update() will do with trials of these paths. The choice among paths is left open.
    [[nodiscard]] MixForecast forecast(const std::vector<int>& paths, double gamma) const;

    /// Normalised. Under the running average an untried path has none.
    [[nodiscard]] std::vector<double> importance() const;
    /// What the sampler follows: the same, but that the running average assumes the best of an untried path.
    [[nodiscard]] std::vector<double> drawWeights() const;
    [[nodiscard]] const Trial& lastTrial(int path) const { return trials_[path]; }
    /// Whether the evidence leaves open which of two paths is the more important.
    [[nodiscard]] bool areTied(int first, int second) const;

    [[nodiscard]] std::vector<RankedPath> ranking(const std::vector<int>& selected) const;
    /// Makes room for candidates that were added, as untried ones.
    void growTo(size_t pathCount);

    [[nodiscard]] Archive toArchive() const;
    void restore(const Archive& archive);

private:
    ImportanceRule rule_;
    Normalisation normalisation_;
    std::vector<double> values_;  ///< μ, or the running average.
    std::vector<double> weights_; ///< Σ γᵃᵍᵉ.
    std::vector<Trial> trials_;
};

} // namespace mps
