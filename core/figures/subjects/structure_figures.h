#pragma once

#include "core/figures/scatter_figure.h"
#include "core/workflows/selection/facets.h"
#include "core/workflows/structure/structure_output.h"

namespace mps {

/// `coloured` are places in the ranking. The other lines are faint.
FigurePointer spectraFigure(const std::vector<Assessment>& ranking, const std::vector<int>& coloured);

FigurePointer lossFigure(const std::vector<std::string>& names, const std::vector<std::vector<double>>& losses);

FigurePointer dimensionsFigure(const EmbeddingScores& scores);

FigurePointer trainingShareFigure(const EmbeddingScores& scores);

/// A point for each target node.
std::shared_ptr<const ScatterFigure> embeddingMap(const StructurePointer& structure, const Job& job,
                                                  const Facets& facets = {});

} // namespace mps
