#include "core/workflows/learnt/clusters.h"

#include "core/compute/k_means.h"
#include "core/reports/numbers.h"
#include "core/settings/setting.h"
#include "core/workflows/learnt/run_vectors.h"
#include "core/workflows/runs/tasks.h"
#include "core/workflows/structure/structure.h"

#include <set>

namespace mps {
namespace {

void requireClusterCount(int64_t count) {
    if (count < 0 || count == 1 || count > clustersAtMost)
        throw InputError(Text::tr("There can be 2 to {0} clusters.").with(clustersAtMost));
}

/// `taught` are the rows, ascending, whose labels have gone into the embedding.
Clusters clustered(const PreparedPointer& data, int type, const DenseMatrix& embedding, int64_t count, int seed,
                   const std::vector<int>& taught, const Job& job) {
    requireClusterCount(count);
    const Labels& labels = data->dataset->labels;
    const bool hasClasses = type == data->schema.target && labels.classes.size() > 1 &&
                            std::cmp_less_equal(labels.classes.size(), clustersAtMost) &&
                            settledFor(*data->dataset, RunSettings::of(defaultPreset)).task == Task::Classification;
    Clusters clusters{.data = data, .type = type, .countsClasses = hasClasses && count == 0};
    clusters.ofNode =
        kMeans(embedding, static_cast<int>(clusters.countsClasses ? std::ssize(labels.classes) : count), seed, job);
    clusters.sizes.resize(std::ranges::max(clusters.ofNode) + 1);
    std::vector<int> classes;
    std::vector<int> found;
    for (int node = 0; node < std::ssize(clusters.ofNode); ++node) {
        if (clusters.ofNode[node] >= 0)
            ++clusters.sizes[clusters.ofNode[node]];
        if (hasClasses && labels.ofNode[node].size() == 1 && !std::ranges::binary_search(taught, node)) {
            classes.push_back(labels.ofNode[node].front());
            found.push_back(clusters.ofNode[node]);
        }
    }
    if (classes.size() > 1)
        clusters.agreement = agreementOf(classes, found);
    return clusters;
}

} // namespace

Clusters Clusters::ofRun(const LearntModel& model, int type, int64_t count, const Job& job) {
    const RunRecord& run = model.run();
    std::vector<int> taught;
    if (run.summary.task != Task::LinkPrediction)
        std::ranges::merge(run.split.train, run.split.validation, std::back_inserter(taught));
    PreparedData data = *model.data();
    if (run.summary.task == Task::Regression)
        data.dataset = std::make_shared<const Dataset>([&] {
            Dataset unlabelled = *data.dataset;
            unlabelled.labels = {.ofNode = std::vector<ClassSet>(unlabelled.size())};
            return unlabelled;
        }());
    DenseMatrix embedding = trainedEmbedding(model, type, job);
    const Eigen::VectorXf isKnown = (embedding.rowwise().squaredNorm().array() > 0).cast<float>();
    embedding -= isKnown * (embedding.colwise().sum() / std::max(isKnown.sum(), 1.0F));
    return clustered(std::make_shared<const PreparedData>(std::move(data)), type, embedding, count,
                     settingsFromJson(run.summary.settings).lts.seed, taught, job);
}

Clusters Clusters::ofGraph(const PreparedPointer& data, const RunSettings& settings, int type, int64_t count,
                           const Job& job) {
    requireClusterCount(count);
    PreparedData turned = *data;
    Graph graph = *data->graph;
    graph.setTarget(turned.schema.target = type);
    turned.graph = std::make_shared<const Graph>(std::move(graph));
    const Structure assessed =
        assess(std::make_shared<const PreparedData>(std::move(turned)), settings, {}, job, AssessFor::Embedding);
    return clustered(data, type, embed(assessed, settings, assessed.suggested(), {}, job).embedding, count,
                     settings.lts.seed, {}, job);
}

Clusters Clusters::ofEmbedding(const PreparedPointer& data, const DenseMatrix& embedding, int64_t count, int seed,
                               const Job& job) {
    return clustered(data, data->schema.target, embedding, count, seed, {}, job);
}

LongTable Clusters::table(UserNames names, const Job& job) const {
    return {{"id", "cluster"},
            ofNode.size(),
            [clusters = ofNode, ids = idsOfType(*data, type, names, job)](size_t row, qsizetype column) -> QJsonValue {
                if (column == 0)
                    return toQt(ids[row]);
                return clusters[row] < 0 ? QJsonValue() : clusters[row] + 1;
            }};
}

QString Clusters::summary() const {
    const QString counted =
        (countsClasses ? Wording::tr("Clusters: %1, as many as there are classes.") : Wording::tr("Clusters: %1."))
            .arg(formatCount(std::ssize(sizes)));
    return !agreement
               ? counted
               : counted + u' ' +
                     Wording::tr("Against the classes of %1 nodes whose labels went into nothing here: NMI %2, ARI %3.")
                         .arg(formatCount(agreement->rows), formatReal(agreement->nmi, 3),
                              formatReal(agreement->ari, 3));
}

QJsonObject Clusters::toJson() const {
    QJsonArray ofClusters;
    std::ranges::copy(sizes, std::back_inserter(ofClusters));
    QJsonObject json{
        {"type", toQt(data->schema.types[type].letter)}, {"clusters", ofClusters.size()}, {"sizes", ofClusters}};
    if (agreement) {
        json["nmi"] = agreement->nmi;
        json["ari"] = agreement->ari;
        json["rows"] = agreement->rows;
    }
    return json;
}

} // namespace mps
