#include "core/workflows/structure/structure_output.h"

#include "core/base/text.h"
#include "core/data/graph/graph.h"
#include "core/io/files.h"
#include "core/io/format.h"
#include "core/io/formats/npy.h"
#include "core/io/table.h"
#include "core/reports/numbers.h"
#include "core/workflows/learnt/node_table.h"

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

void exportEmbedding(const Structure& structure, const QString& path) {
    if (structure.combined.empty())
        throw InputError(Text::tr("Analysis {0} has no embedding.").with(structure.summary.id));
    NodeTable::ofVectors(idsOfType(*structure.data, structure.data->schema.target, UserNames::Real, {}),
                         structure.embedding)
        .save(path, {});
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

} // namespace mps
