#pragma once

#include "core/base/random.h"
#include "core/evaluation/metrics.h"
#include "core/lts/importance.h"
#include "core/lts/scoreboard.h"

#include <span>

namespace mps {

struct TrainedModel;

struct Evaluation {
    Scores scores;
    double loss = 0;

    /// By the primary score; the loss breaks ties, which are common on small validation sets.
    [[nodiscard]] bool isBetterThan(const Evaluation& other) const {
        return scores.primary != other.scores.primary ? scores.primary > other.scores.primary : loss < other.loss;
    }
};

struct EpochReport {
    double trainingLoss = 0;   ///< The mean of the epoch's batches.
    std::vector<Trial> trials; ///< Equation 12. With one label a row, micro F1 is accuracy.
};

/// How one batch is trained.
struct Step {
    double rateScale = 1;
    double aloneShare = 0;
};

/// What the trainer needs of a model and its optimiser, whatever they predict. Any call may throw Cancelled until
/// rewind().
class Fitter {
public:
    virtual ~Fitter() = default;

    virtual void trainBatch(const PathMix& mix, std::span<const int> rows, const Step& step, Random& random) = 0;
    /// Tries the forecast's paths, each alone. With the validate() that follows, it waits for the device once.
    virtual EpochReport closeEpoch(const MixForecast& forecast) = 0;

    /// The validation rows that steer the search: all of them, or an even sample of many.
    [[nodiscard]] virtual const std::vector<int>& steeringRows() const = 0;
    virtual Evaluation validate(const PathMix& mix) = 0;
    virtual std::vector<double> validationLosses(const std::vector<PathMix>& mixes) = 0;

    /// Remembers the weights that these paths use, as the best so far.
    virtual void keep(const std::vector<int>& paths) = 0;
    /// Goes back to the weights kept last.
    virtual void rewind() = 0;
    /// The model that the present weights are, with what each path of the mix is worth to it.
    virtual TrainedModel describe(const PathMix& mix, std::vector<RankedPath> ranking) = 0;

    /// The weights, the optimiser and the kept weights.
    [[nodiscard]] virtual Archive state() const = 0;
    virtual void restore(const Archive& state) = 0;
};

} // namespace mps
