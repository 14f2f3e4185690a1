#pragma once

#include "core/base/random.h"
#include "core/evaluation/metrics.h"
#include "core/lts/frozen_paths.h"
#include "core/lts/importance.h"
#include "core/lts/scoreboard.h"
#include "core/lts/task.h"

#include <memory>
#include <span>
#include <stop_token>

namespace mps {

struct Evaluation {
    Scores scores;
    double loss = 0;

    /// By micro F1; the loss breaks ties, which are common on small validation sets.
    [[nodiscard]] bool isBetterThan(const Evaluation& other) const {
        return scores.microF1 != other.scores.microF1 ? scores.microF1 > other.scores.microF1 : loss < other.loss;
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

/// The network and its optimiser, with Torch hidden. Any call may throw Cancelled until rewind().
class Learner {
public:
    Learner(const TrainingTask& task, const std::stop_token& stop);
    ~Learner();
    Learner(const Learner&) = delete;
    Learner& operator=(const Learner&) = delete;

    void trainBatch(const PathMix& mix, std::span<const int> nodes, const Step& step, Random& random);
    /// Tries the forecast's paths, each alone. With the validate() that follows, it waits for the device once.
    EpochReport closeEpoch(const MixForecast& forecast);

    /// The validation rows that steer the search: all of them, or an even sample of many.
    [[nodiscard]] const std::vector<int>& steeringRows() const;
    Evaluation validate(const PathMix& mix);
    std::vector<double> validationLosses(const std::vector<PathMix>& mixes);
    DenseMatrix validationLogits(const PathMix& mix);
    DenseMatrix logits(const PathMix& mix, const std::vector<int>& nodes);
    /// What the last layer reads.
    DenseMatrix representations(const PathMix& mix, const std::vector<int>& nodes);

    /// A path as it now stands, with its values.
    std::pair<FrozenPath, DenseMatrix> freeze(int path);

    /// Remembers the weights that these paths use, as the best so far.
    void keep(const std::vector<int>& paths);
    /// Goes back to the weights kept last.
    void rewind();

    [[nodiscard]] Archive keptWeights() const;
    void loadWeights(const Archive& weights);
    /// The weights, the optimiser and the kept weights.
    [[nodiscard]] Archive state() const;
    void restore(const Archive& state);

private:
    struct Network;
    std::unique_ptr<Network> network_;
};

} // namespace mps
