#include "core/workflows/exports/edge_types.h"

#include "core/lts/links/link_graph.h"
#include "core/reports/numbers.h"

namespace mps {

QJsonArray leadingPathsAsEdgeTypes(const RunRecord& run, size_t count) {
    const Schema& schema = run.schema;
    const auto isMadeUp = [&](int relation) {
        return schema.relations[relation].isDerived ||
               (run.summary.task == Task::LinkPrediction && schema.relations[relation].name == anyRelation);
    };
    QJsonArray paths;
    for (const RankedPath& ranked : run.ranking) {
        const MetaPath& path = run.candidates[ranked.candidate];
        if (path.size() < 2 || std::ranges::any_of(path, isMadeUp) || std::cmp_greater_equal(paths.size(), count))
            continue;
        QJsonArray steps;
        for (const int number : path) {
            const Relation& relation = schema.relations[number];
            // PyTorch Geometric's ToUndirected() names a reverse so.
            const QString name =
                relation.name.starts_with("reverse ") ? toQt(relation.name).replace(0, 8, "rev_") : toQt(relation.name);
            steps.append(
                QJsonArray{toQt(schema.types[relation.source].name), name, toQt(schema.types[relation.target].name)});
        }
        paths.append(steps);
    }
    return paths;
}

} // namespace mps
