#pragma once

#include "tests/support/made_up.h"

namespace mps {

/// Seven types, each joined to each other one to one, which gives over 9,000 paths of up to five hops. An item's class
/// is a bit from the end of IABC and one from that of IDEF. The types on the way there give hints.
struct DeepGraph {
    explicit DeepGraph(uint64_t seed);
    [[nodiscard]] const Schema& schema() const { return dataset->graph->schema(); }

    DatasetPointer dataset;
    std::vector<MetaPath> planted;
};

/// Films that have the same actor and the same director are of one class. Either alone says little.
DatasetPointer forkedDataset(uint64_t seed);

} // namespace mps
