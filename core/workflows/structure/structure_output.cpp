#include "core/workflows/structure/structure_output.h"

#include "core/base/text.h"
#include "core/figures/colours.h"
#include "core/figures/line_figure.h"
#include "core/figures/numbers.h"
#include "core/formats/csv_writer.h"
#include "core/formats/files.h"
#include "core/formats/npy_writer.h"
#include "core/graph/graph.h"
#include "core/inspection/layout_map.h"

#include <QJsonArray>

namespace mps {
namespace {

constexpr int splitsOfScores = 10;
constexpr int splitsOfCurves = 3;

QJsonObject toJson(const ClassifierScores& scores) {
    return {{"micro_f1", scores.microF1}, {"macro_f1", scores.macroF1}, {"jaccard", scores.jaccard}};
}

template <typename Step>
QJsonArray toJson(const char* name, const std::vector<std::pair<Step, ClassifierScores>>& curve) {
    QJsonArray points;
    for (const auto& [step, scores] : curve) {
        QJsonObject point = toJson(scores);
        point[name] = step;
        points.append(point);
    }
    return points;
}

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

TextTable assessmentTable(const std::vector<Assessment>& ranking) {
    TextTable table{{"metagraph", "fpp", "curvature", "dimensions", "reason"}};
    for (const Assessment& own : ranking) {
        QJsonArray eigenvalues;
        std::ranges::copy(own.eigenvalues, std::back_inserter(eigenvalues));
        table.rows.append(QJsonObject{{"metagraph", toQt(own.name)},
                                      {"fpp", own.fpp},
                                      {"curvature", own.curvature()},
                                      {"eigenvalues", eigenvalues},
                                      {"dimensions", own.usefulDimensions()},
                                      {"nodes", own.nodes},
                                      {"largest_component", own.largest},
                                      {"converged", own.hasConverged},
                                      {"reason", toQt(reasonFor(ranking, table.rows.size()))}});
    }
    return table;
}

std::vector<std::string> ranksInRun(const Structure& structure, const RunRecord& run) {
    std::map<std::string, std::string> rankOf;
    for (size_t place = 0; place < run.ranking.size(); ++place)
        rankOf[pathName(run.schema, run.candidates[run.ranking[place].candidate])] = rankLabel(run.ranking, place);
    std::vector<std::string> ranks;
    std::ranges::transform(structure.ranking, std::back_inserter(ranks),
                           [&](const Assessment& own) { return rankOf[own.name]; });
    return ranks;
}

void requireEmbeddingFormat(const QString& path) {
    if (!path.endsWith(".npy", Qt::CaseInsensitive) && !path.endsWith(".csv", Qt::CaseInsensitive))
        throw InputError(
            Text::tr("{0} does not end in .npy or .csv, so its format is unknown.").with(path.toStdString()));
}

void exportEmbedding(const Structure& structure, const QString& path) {
    requireEmbeddingFormat(path);
    const DenseMatrix& embedding = structure.embedding;
    if (structure.combined.empty())
        throw InputError(Text::tr("Analysis {0} has no embedding.").with(structure.summary.id));
    Cells ids;
    while (std::ssize(ids) < embedding.rows())
        ids.push_back(structure.data->dataset->idInFile(ids.size()));
    writeFileAtomically(path,
                        path.endsWith(".npy", Qt::CaseInsensitive) ? toNpy(embedding) : matrixToCsv(ids, embedding));
}

std::optional<EmbeddingScores> scoreEmbedding(const Structure& structure, bool withCurves, const Job& job) {
    const Labels& labels = structure.data->dataset->labels;
    const DenseMatrix& embedding = structure.embedding;
    if (!canScoreEmbedding(labels))
        return std::nullopt;
    EmbeddingScores scores{scoreClassifier(embedding, labels, 0.5, splitsOfScores, job),
                           scoreRetrieval(embedding, labels, job)};
    if (!withCurves)
        return scores;
    for (int power = 1; power < 2 * embedding.cols(); power *= 2) {
        const int width = std::min(power, static_cast<int>(embedding.cols()));
        scores.byDimensions.emplace_back(width,
                                         scoreClassifier(embedding.leftCols(width), labels, 0.5, splitsOfCurves, job));
    }
    for (const double share : {0.05, 0.1, 0.2, 0.4, 0.6, 0.8})
        scores.byTrainingShare.emplace_back(share, scoreClassifier(embedding, labels, share, splitsOfCurves, job));
    return scores;
}

QJsonObject toJson(const EmbeddingScores& scores) {
    QJsonObject json = toJson(scores.classifier);
    const ClassifierScores& own = scores.classifier;
    json["micro_f1_interval"] = QJsonArray{own.micro.low, own.micro.high};
    json["macro_f1_interval"] = QJsonArray{own.macro.low, own.macro.high};
    json["rows"] = own.rows;
    json["precision_at_10"] = scores.retrieval.precision;
    json["recall_at_10"] = scores.retrieval.recall;
    if (!scores.byDimensions.empty()) {
        json["by_dimensions"] = toJson("dimensions", scores.byDimensions);
        json["by_training_share"] = toJson("share", scores.byTrainingShare);
    }
    return json;
}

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

std::shared_ptr<const ScatterFigure> embeddingMap(const StructurePointer& structure, const Job& job) {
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
    return figureNaming(structure->data->dataset, ScatterFigure(std::move(points), names, textOf));
}

} // namespace mps
