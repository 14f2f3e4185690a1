#pragma once

#include "core/figures/bar_figure.h"
#include "core/figures/heat_map.h"
#include "core/figures/line_figure.h"
#include "core/figures/scatter_figure.h"
#include "core/workflows/results/run_results.h"
#include "core/workflows/selection/facets.h"
#include "core/workflows/workspace.h"

namespace mps {

/// Moves of γ and ε, the start of the final fit, and the epoch that was kept.
std::vector<ChartMark> marksOf(const RunRecord& run);
std::vector<ChartLine> validationLines(const RunRecord& run);
/// γ, ε and the share of the paths that a tree remembers, while the search lasts.
std::vector<ChartLine> steeringLines(const RunRecord& run);
FigurePointer importanceFigure(const RunRecord& run);
FigurePointer validationFigure(const RunRecord& run);

/// The rows and columns are the events, largest first.
std::shared_ptr<const HeatMap> confusionFigure(const RunResults& results);

enum class PathHelp : uint8_t { Alone, LostWithout };
/// The rows are the events, largest first, and the columns the model's paths.
std::shared_ptr<const HeatMap> pathHelpFigure(const RunResults& results, PathHelp measure);

struct MessageMap {
    std::shared_ptr<const ScatterFigure> figure;
    std::vector<int> rows; ///< Of each point: all, or an even sample of very many.
};
/// The classes have the colours that they have among `facets`.
MessageMap mapOf(const ResultsPointer& results, const Job& job, const Facets& facets = {});

FigurePointer learningCurveFigure(const RunModel& model, const Job& job);

Timeline eventTimeline(const RunResults& results, int event);

/// The names that the command line knows the charts by.
QStringList chartNames();
FigurePointer chartNamed(const QString& name, const Workspace& workspace, int64_t run, const Job& job);

} // namespace mps
