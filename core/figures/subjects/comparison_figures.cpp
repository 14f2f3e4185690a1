#include "core/figures/subjects/comparison_figures.h"

#include "core/figures/colours.h"
#include "core/figures/line_figure.h"
#include "core/reports/measures.h"

namespace mps {
namespace {

constexpr int ranksDrawn = 15;

} // namespace

FigurePointer curvesFigure(const std::vector<RunRecord>& runs) {
    LineFigure::Content content{Figure::tr("Epoch"),
                                Figure::tr("Validation %1").arg(primaryTitle(runs.front().summary.task))};
    for (const RunRecord& run : runs) {
        const auto place = static_cast<int>(content.lines.size());
        ChartLine& line = content.lines.emplace_back(shortName(run.summary), place < seriesColourCount ? place : -1);
        for (const EpochRecord& record : run.history)
            line.values.push_back(record.validation.primary);
    }
    return std::make_shared<const LineFigure>(std::move(content));
}

FigurePointer ranksFigure(const std::vector<RunRecord>& runs, const QString& stepTitle, const QStringList& stepNames) {
    LineFigure::Content content{
        .stepTitle = stepTitle, .valueTitle = Figure::tr("Rank"), .stepNames = stepNames, .lowestRank = ranksDrawn};
    for (const RanksOfPath& path : ranksAcross(runs)) {
        const auto place = static_cast<int>(content.lines.size());
        if (std::ranges::any_of(path.ranks, [](double rank) { return rank <= ranksDrawn; }))
            content.lines.push_back({path.path, place < seriesColourCount ? place : -1, path.ranks});
    }
    std::ranges::reverse(content.lines);
    return std::make_shared<const LineFigure>(std::move(content));
}

} // namespace mps
