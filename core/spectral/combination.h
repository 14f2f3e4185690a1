#pragma once

#include "core/data/graph/meta_graph.h"
#include "core/data/graph/schema.h"
#include "core/settings/spectral_settings.h"
#include "core/spectral/assessment.h"
#include "core/spectral/autoencoder.h"

namespace mps {

/// In the order of the ranking. Of the meta-graphs that are not too fragmented, the simplest through each relation:
/// one that only repeats or crosses those adds width and little else.
std::vector<std::string> worthCombining(const Schema& schema, const std::vector<Assessment>& ranking);
/// False where simpler ones among those assessed so far rule it out, whatever its spectrum.
bool mayBeWorthCombining(const Schema& schema, const std::vector<Assessment>& assessed, const MetaGraph& metaGraph);

/// One meta-graph's embedding, centred: its eigenvectors below eigenvalue 1, and in the weighted form also up to
/// `componentCount` of its components, which are all that a set of cliques has to offer.
DenseMatrix blockOf(const Spectrum& spectrum, BlockForm form, int componentCount);

/// A row for each node, of length 1 on average, with the strongest dimension first.
DenseMatrix combine(std::vector<DenseMatrix> blocks, const SpectralSettings& settings, uint64_t seed,
                    const ComputeDevice& device, const LossObserver& onEpoch, const Job& job);

} // namespace mps
