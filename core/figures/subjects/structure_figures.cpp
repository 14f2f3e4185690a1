#include "core/figures/subjects/structure_figures.h"

#include "core/figures/colours.h"
#include "core/figures/line_figure.h"
#include "core/figures/subjects/event_figures.h"
#include "core/inspection/layout_map.h"
#include "core/reports/numbers.h"

namespace mps {
namespace {

template <typename Step, typename Format>
FigurePointer curveFigure(const QString& title, const std::vector<std::pair<Step, ClassifierScores>>& curve,
                          Format format) {
    LineFigure::Content content{
        title, Figure::tr("F1"), {{Figure::tr("micro"), 0}, {Figure::tr("macro"), 1, {}, true}}};
    for (const auto& [step, scores] : curve) {
        content.stepNames << format(step);
        content.lines[0].values.push_back(scores.microF1);
        content.lines[1].values.push_back(scores.macroF1);
    }
    return std::make_shared<const LineFigure>(std::move(content));
}

} // namespace

FigurePointer spectraFigure(const std::vector<Assessment>& ranking, const std::vector<int>& coloured) {
    LineFigure::Content content{Figure::tr("Place after the FPP"), Figure::tr("Eigenvalue")};
    for (const Assessment& own : ranking)
        content.lines.push_back(
            {Figure::tr("%1 · FPP %2").arg(toQt(own.name), formatCount(own.fpp)), -1, own.eigenvalues});
    for (int colour = 0; colour < std::min<int64_t>(std::ssize(coloured), seriesColourCount); ++colour)
        content.lines[coloured[colour]].colour = colour;
    // Faint lines far above 1 would squeeze the part that matters.
    for (ChartLine& line : content.lines)
        std::erase_if(line.values, [&](double value) { return line.colour < 0 && value > 1; });
    std::ranges::stable_partition(content.lines, [](const ChartLine& line) { return line.colour < 0; });
    return std::make_shared<const LineFigure>(std::move(content));
}

FigurePointer lossFigure(const std::vector<std::string>& names, const std::vector<std::vector<double>>& losses) {
    LineFigure::Content content{Figure::tr("Epoch"), Figure::tr("Error")};
    for (int block = 0; block < std::ssize(names); ++block) {
        ChartLine& line = content.lines.emplace_back(toQt(names[block]), block % seriesColourCount);
        for (const std::vector<double>& epoch : losses)
            line.values.push_back(epoch.at(block));
    }
    return std::make_shared<const LineFigure>(std::move(content));
}

FigurePointer dimensionsFigure(const EmbeddingScores& scores) {
    return curveFigure(Figure::tr("Dimensions"), scores.byDimensions, formatCount);
}

FigurePointer trainingShareFigure(const EmbeddingScores& scores) {
    return curveFigure(Figure::tr("Share of the labels used for training"), scores.byTrainingShare,
                       [](double share) { return formatReal(100 * share, 0) + '%'; });
}

std::shared_ptr<const ScatterFigure> embeddingMap(const StructurePointer& structure, const Job& job,
                                                  const Facets& facets) {
    const Labels& labels = structure->data->dataset->labels;
    const DenseMatrix places = layOutMap(structure->embedding, job);
    QStringList names;
    std::ranges::transform(labels.classes, std::back_inserter(names), toQt);
    names << (names.isEmpty() ? QString() : Figure::tr("no label"));
    std::vector<ScatterFigure::Point> points;
    points.reserve(places.rows());
    for (int node = 0; node < places.rows(); ++node)
        points.push_back(
            {places(node, 0), places(node, 1),
             labels.ofNode[node].empty() ? static_cast<int>(labels.classes.size()) : labels.ofNode[node].front()});
    const auto textOf = [data = structure->data](int node) { return toQt(data->nodeName(data->schema.target, node)); };
    std::vector<int> colours = coloursOfClasses(labels, facets);
    colours.push_back(colours.empty() ? 0 : -1);
    return figureNaming(structure->data->dataset, ScatterFigure(std::move(points), names, textOf, colours));
}

} // namespace mps
