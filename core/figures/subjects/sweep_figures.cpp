#include "core/figures/subjects/sweep_figures.h"

#include "core/figures/heat_map.h"
#include "core/figures/line_figure.h"
#include "core/figures/subjects/comparison_figures.h"
#include "core/reports/measures.h"
#include "core/reports/numbers.h"

namespace mps {

FigurePointer sweepFigure(const Sweep& sweep) {
    const std::vector<SweepAxis>& axes = sweep.plan.axes;
    const std::vector<CombinationResult> results = summarise(sweep);
    if (axes.size() != 2) {
        LineFigure::Content content{.stepTitle = axes.size() == 1 ? axes[0].title() : Figure::tr("Combination"),
                                    .valueTitle = Figure::tr("Validation %1").arg(primaryTitle(taskOf(sweep))),
                                    .lines = {{Figure::tr("mean ± s.d."), 0}},
                                    .joinsPoints = false};
        for (const CombinationResult& result : results) {
            content.stepNames << (axes.size() == 1 ? axes[0].values[result.combination]
                                                   : formatCount(result.combination + 1));
            content.lines[0].values.push_back(result.validationPrimary.mean);
            content.lines[0].spreads.push_back(result.validationPrimary.deviation);
        }
        return std::make_shared<const LineFigure>(std::move(content));
    }
    HeatMap::Content content{axes[0].title(),
                             axes[1].title(),
                             axes[0].values,
                             axes[1].values,
                             DenseMatrix(axes[0].values.size(), axes[1].values.size()),
                             {},
                             4};
    double seedNoise = 1e-4;
    for (const CombinationResult& result : results) {
        content.values(result.combination) = static_cast<float>(result.validationPrimary.mean);
        seedNoise = std::max(seedNoise, result.validationPrimary.deviation);
    }
    // The scale is never narrower than the noise, so that chance does not look like an effect.
    const auto best = static_cast<float>(results[bestCombination(results)].validationPrimary.mean);
    const DenseMatrix behind = content.values.array().isNaN().select(0, best - content.values.array());
    content.shades = 1 - behind.array() / std::max(behind.maxCoeff(), static_cast<float>(4 * seedNoise));
    return std::make_shared<const HeatMap>(std::move(content));
}

FigurePointer seedRanksFigure(const std::vector<RunRecord>& runs) {
    return ranksFigure(runs, Figure::tr("Seed"), seedsOf(runs));
}

} // namespace mps
