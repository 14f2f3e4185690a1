#pragma once

#include "core/figures/line_figure.h"
#include "core/workflows/runs/run_record.h"

namespace mps {

/// A figure of a search, in which the pointer can find a candidate.
class SearchFigure : public Figure {
public:
    [[nodiscard]] virtual std::optional<int> candidateAt(QPointF point, const Canvas& canvas) const = 0;
};

using SearchFigurePointer = std::shared_ptr<const SearchFigure>;

/// The paths that had been tried after an epoch, as a tree that grows from the target type. It marks that epoch's
/// trials.
SearchFigurePointer pathTreeFigure(const RunRecord& run, int epoch);
/// When each of the leading paths was drawn, and whether to explore or to exploit.
SearchFigurePointer trialsFigure(const RunRecord& run);

enum class TrialKind : uint8_t { None, Explore, Exploit };

/// Takes the weight of each candidate's evidence on by one epoch.
void addEvidence(std::vector<double>& weights, const EpochRecord& record);
/// By candidate.
std::vector<TrialKind> trialsIn(const EpochRecord& record);
QColor colourOfTrial(TrialKind kind, const QPalette& palette);
/// A diamond to explore and a disc to exploit, so that neither rests on colour alone.
void paintTrial(QPainter& painter, const QPalette& palette, TrialKind kind, QPointF centre, double radius);
/// Along the top of the canvas.
void paintTrialLegend(QPainter& painter, const Canvas& canvas);

} // namespace mps
