#pragma once

#include "core/lts/learner.h"
#include "core/lts/nn/decoder.h"
#include "core/lts/nn/feature_cache.h"
#include "core/lts/nn/objective.h"
#include "core/lts/nn/path_encoder.h"

namespace mps {

/// Scores paths and mixes on the steering rows. Each path is encoded once between steps, so trying many is cheap.
class Validator {
public:
    Validator(const NetworkContext& context, PathEncoder& encoder, const Decoder& decoder, const Objective& objective);

    /// Must be called when the weights change.
    void forgetEncodings();

    [[nodiscard]] const std::vector<int>& rows() const { return rows_.host; }
    Tensor logits(const PathMix& mix);
    /// `trainingLoss` comes to the host with the trials.
    EpochReport report(const MixForecast& forecast, const Tensor& trainingLoss);
    Evaluation validate(const PathMix& mix);
    std::vector<double> losses(const std::vector<PathMix>& mixes);

private:
    /// How many paths are treated together. A CPU takes one at a time, which stays in its cache.
    [[nodiscard]] size_t pathsAtOnce() const;
    std::vector<Tensor> encodingsOf(std::span<const int> paths);
    Tensor encodingOf(const std::vector<int>& paths, const Tensor& weights);
    /// Rows with the same links over a path's first hop get the same scores from it, so a CPU decodes one of each kind.
    Tensor decodedOnce(int path, const Tensor& encoding);
    Tensor decisionsAlone(const std::vector<int>& paths);
    /// The decisions and the loss.
    [[nodiscard]] std::vector<Tensor> outcomeOf(const Tensor& logits) const;
    [[nodiscard]] Evaluation evaluationOf(const Tensor& decisions, const Tensor& loss) const;

    NetworkContext context_;
    PathEncoder& encoder_;
    const Decoder& decoder_;
    const Objective& objective_;
    Rows rows_;
    FeatureCache encodings_;
    struct Kinds {
        Tensor firstRows;
        Tensor ofRow;
    };
    std::map<int, Kinds> kindsOver_;                                  ///< By relation.
    std::optional<std::pair<std::vector<int>, Evaluation>> foreseen_; ///< By the mix's paths, ascending.
};

} // namespace mps
