#pragma once

#include "core/data/graph/meta_path.h"
#include "core/settings/lts_settings.h"

#include <span>

namespace mps {

/// The sizes of paths' inputs, which the network, the trainer and the memory estimate share.
struct PathLayout {
    const Schema& schema;
    const LtsSettings& settings; ///< After sizedFor().
    size_t classCount;
    std::span<const int> knownNodes; ///< As in TrainingTask.

    /// Whether the path reads a learnt table instead of fixed features.
    [[nodiscard]] bool isLearnt(const MetaPath& path) const;
    /// Whether the path's features are kept at the first neighbours of the targets, which are fewer, so that each
    /// batch takes the last step itself.
    [[nodiscard]] bool stopsAtNeighbours(const MetaPath& path) const;

    /// Of a type's features, once they are compressed.
    [[nodiscard]] int64_t typeWidth(int type) const;
    /// 0 where no labels travel along the path.
    [[nodiscard]] int64_t labelWidth(const MetaPath& path) const;
    [[nodiscard]] int64_t codeWidth() const;
    [[nodiscard]] int64_t width(const MetaPath& path) const;

    /// How many numbers it takes to keep the fixed features of all these paths.
    [[nodiscard]] double storedValues(const std::vector<MetaPath>& paths) const;
    /// What the features of any K paths take at most, where a search may come to use any. Else 0.
    [[nodiscard]] double bytesOfSearch() const;
    [[nodiscard]] double budgetBytes() const;
    /// The share of those that the feature budget holds, up to 1. It is the same on every device.
    [[nodiscard]] double shareInBudget(const std::vector<MetaPath>& paths) const;

    /// How many columns of fixed features a GPU keeps, each with a row for every target.
    [[nodiscard]] int64_t columnsOnGpu(const std::vector<MetaPath>& paths) const;
};

MetaPath afterFirstHop(const MetaPath& path);

} // namespace mps
