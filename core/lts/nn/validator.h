#pragma once

#include "core/lts/learner.h"
#include "core/lts/nn/decoder.h"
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
    Tensor encodingOf(int path);
    Tensor encodingOf(const PathMix& mix);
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
    std::optional<std::pair<std::vector<int>, Evaluation>> foreseen_; ///< By the mix's paths, ascending.
};

} // namespace mps
