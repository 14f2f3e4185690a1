#pragma once

#include "core/lts/fitter.h"
#include "core/lts/frozen_paths.h"
#include "core/lts/task.h"

#include <memory>
#include <stop_token>

namespace mps {

/// The network that classifies and its optimiser, with Torch hidden.
class Learner : public Fitter {
public:
    Learner(const TrainingTask& task, const std::stop_token& stop);
    ~Learner() override;
    Learner(const Learner&) = delete;
    Learner& operator=(const Learner&) = delete;

    void trainBatch(const PathMix& mix, std::span<const int> nodes, const Step& step, Random& random) override;
    EpochReport closeEpoch(const MixForecast& forecast) override;
    [[nodiscard]] const std::vector<int>& steeringRows() const override;
    Evaluation validate(const PathMix& mix) override;
    std::vector<double> validationLosses(const std::vector<PathMix>& mixes) override;
    void keep(const std::vector<int>& paths) override;
    void rewind() override;
    TrainedModel describe(const PathMix& mix, std::vector<RankedPath> ranking) override;
    [[nodiscard]] Archive state() const override;
    void restore(const Archive& state) override;

    DenseMatrix validationLogits(const PathMix& mix);
    DenseMatrix logits(const PathMix& mix, const std::vector<int>& nodes);
    /// What the last layer reads.
    DenseMatrix representations(const PathMix& mix, const std::vector<int>& nodes);
    /// What a path's encoder reads, for every target node.
    DenseMatrix inputsOf(int path);
    /// A path as it now stands, with its values.
    std::pair<FrozenPath, DenseMatrix> freeze(int path);

    [[nodiscard]] Archive keptWeights() const;
    void loadWeights(const Archive& weights);

private:
    struct Network;
    std::unique_ptr<Network> network_;
};

} // namespace mps
