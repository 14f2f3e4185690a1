#pragma once

#include "core/data/graph/matrix.h"
#include "core/lts/importance.h"
#include "core/settings/lts_settings.h"

#include <memory>

namespace mps {

/// A path whose hops after the first have been taken once and for all. What is left is a row of values P for each node
/// that the first hop leads to, so the features of a new target with links a are a·P, and need no graph.
struct FrozenPath {
    bool isBag = false; ///< Its links are brought to length 1. Otherwise they sum to 1.
    bool makesUnitLength = false;
    /// Where labels travel along the path, the values end with a vote for each row of these codes, and the votes' mass.
    DenseMatrix labelCodes;
    float typicalVote = 0;
    /// What takes a row of OutsideLabels, scaled to end in 1, to the votes and their mass. It is not stored.
    DenseMatrix voteOfClass;

    /// `links` are targets by the rows of `values`.
    [[nodiscard]] DenseMatrix features(SparseMatrix links, const DenseMatrix& values) const;

    /// For the path without hops, whose values take a target's own features and a 1 to the path's.
    [[nodiscard]] DenseMatrix ownFeatures(const DenseMatrix& features, const DenseMatrix& values) const;

    [[nodiscard]] Archive toArchive() const;
    static FrozenPath fromArchive(const Archive& archive);
};

/// The encoders and the decoder of a trained model, in float32 on the CPU. Threads may share it.
class FrozenNetwork {
public:
    /// Those of a stored model's weights that it needs.
    static Archive weightsOf(const Archive& model);

    FrozenNetwork(const Archive& weights, const LtsSettings& settings);
    ~FrozenNetwork();
    FrozenNetwork(const FrozenNetwork&) = delete;
    FrozenNetwork& operator=(const FrozenNetwork&) = delete;

    /// `features` are by candidate, and must hold the mix's. Zeros for an empty mix.
    [[nodiscard]] DenseMatrix logits(const PathMix& mix, const std::map<int, DenseMatrix>& features) const;
    /// What the last layer reads, for a mix that is not empty.
    [[nodiscard]] DenseMatrix representations(const PathMix& mix, const std::map<int, DenseMatrix>& features) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace mps
