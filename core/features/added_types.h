#pragma once

#include "core/data/graph/graph.h"

namespace mps {

// Node types that a run adds to the graph of its data. Each has a form for the schema alone, to plan the run with.

constexpr const char* meaningLetter = "M";

/// `links` are messages by landmarks, from MeaningSpace::linksOf(). A path through them joins messages that read alike.
void addMeaningNodes(Graph& graph, const SparseMatrix& links);
void addMeaningNodes(Schema& schema);

/// One node for each target, which has its row of the embedding. Only the path of one hop leads there.
void addSpectralNodes(Graph& graph, const DenseMatrix& embedding);
void addSpectralNodes(Schema& schema);

} // namespace mps
