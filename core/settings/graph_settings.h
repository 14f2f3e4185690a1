#pragma once

#include <string>
namespace mps {

/// How messages become a graph. The defaults are the published ones.
struct GraphSettings {
    int embeddingWidth = 100;
    bool users = true;
    bool entities = true;
    bool words = false;
    bool timeBuckets = false;
    bool places = false;
    bool timeFeatures = true;
    bool time = true; ///< Off overrides the features and the buckets.
    std::string wordVectorFile;
    std::string featureFiles; ///< Such as "T=messages.npy, U=users.npy". These apply to any graph.

    std::string metaGraphs; ///< Names of meta-graphs that become candidates. These too apply to any graph.

    int messagesAtMost = 0; ///< Of more, the graph takes a sample. 0 for no limit.

    /// For work that reads the links of every message, and no features.
    [[nodiscard]] GraphSettings linksOnly() const {
        return {.embeddingWidth = 0,
                .users = users,
                .entities = entities,
                .words = words,
                .timeBuckets = timeBuckets,
                .places = places,
                .timeFeatures = timeFeatures,
                .time = time};
    }
    bool operator==(const GraphSettings&) const = default;
};

} // namespace mps
