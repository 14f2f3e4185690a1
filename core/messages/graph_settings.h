#pragma once

namespace mps {

/// How messages become a graph. The defaults are the published ones.
struct GraphSettings {
    int embeddingWidth = 100;
    bool users = true;
    bool entities = true;
    bool words = false;
    bool timeBuckets = false;
    bool places = false;
    bool time = true; ///< Off removes time from the features and the buckets too.

    bool operator==(const GraphSettings&) const = default;
};

} // namespace mps
