#pragma once

#include "core/features/pipeline.h"

namespace mps {

/// The graph with more messages after its own. They link to the nodes that the pipeline knows, and nothing links back,
/// so they change neither the graph's own messages nor each other. Features and derived relations are left out.
/// So are the types that a run has added.
Graph withMessagesAttached(const Graph& graph, const Pipeline& pipeline, const Messages& added, const Job& job);

SparseMatrix stacked(const SparseMatrix& top, const SparseMatrix& bottom);

} // namespace mps
