#pragma once

#include "core/workflows/runs/run_store.h"

namespace mps {

/// A run whose graph has gained the nodes and links of some input. Its own nodes keep their numbers and their features.
struct GrownRun {
    LoadedRun run;
    DatasetPointer source;        ///< The input, with the run's target type as its own.
    std::vector<int> nodes;       ///< For each row of that, its node in the run's graph.
    std::vector<bool> wereTaught; ///< Whether the run has learnt from that node's label.
    std::vector<std::string> notes;
};

/// Types and relations go by their names. Throws InputError where the input does not fit the run.
GrownRun grownRun(const Workspace& workspace, int64_t run, const DatasetPointer& input, const Job& job);

} // namespace mps
