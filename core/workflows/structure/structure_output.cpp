#include "core/workflows/structure/structure_output.h"

#include "core/base/text.h"
#include "core/data/graph/graph.h"
#include "core/io/files.h"
#include "core/io/format.h"
#include "core/io/formats/npy.h"
#include "core/io/table.h"
#include "core/reports/numbers.h"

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
    if (path.endsWith(".npy", Qt::CaseInsensitive)) {
        writeFileAtomically(path, toNpy(embedding));
        return;
    }
    QStringList columns{"id"};
    while (columns.size() <= embedding.cols())
        columns << QStringLiteral("d%1").arg(columns.size());
    const auto cell = [&](size_t row, qsizetype column) -> QJsonValue {
        if (column == 0)
            return QString::fromUtf8(structure.data->dataset->idInFile(row));
        return QByteArray::number(embedding(static_cast<Eigen::Index>(row), column - 1), 'g', 7).toDouble();
    };
    LongTable{columns, static_cast<size_t>(embedding.rows()), cell}.save(path);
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
