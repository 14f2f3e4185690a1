#include "core/workflows/links/missing_links.h"

#include "core/reports/numbers.h"

namespace mps {

MissingLinks::MissingLinks(LinkModelPointer own, int64_t count, const Job& job) : model(std::move(own)) {
    if (count < 1 || count > missingLinksAtMost)
        throw InputError(Text::tr("The list can have 1 to {0} missing links.").with(missingLinksAtMost));
    LinkScorer scorer = model->scorer(job);
    links = scorer.likeliestMissing(count);
    if (const NodeType& type = model->graph().schema().types[model->links().sourceType()];
        std::ssize(scorer.searchedSources()) < type.count)
        notes.push_back(Text::tr("The graph is large, so only the {0} {1} with the most links were searched from.")
                            .with(scorer.searchedSources().size(), type.shownPlural()));
}

TextTable MissingLinks::table(Naming naming) const {
    const Dataset& dataset = *model->data()->dataset;
    const RunRecord& run = model->run();
    const auto nameOf = [&](int type, int node) {
        const std::string& name = dataset.graph->nodeNames(type)[node];
        return naming == Naming::Names && !name.empty() ? toQt(name).simplified().left(80)
                                                        : toQt(dataset.idOfNode(type, node));
    };
    TextTable table{{"source", "target", "relation", "score", "paths", "through"}};
    for (const MissingLink& link : links) {
        QStringList paths;
        QStringList middles;
        for (const int path : link.paths | std::views::keys)
            paths << toQt(pathName(run.schema, run.candidates[path]));
        for (const int node : link.middles)
            middles << nameOf(link.middleType, node);
        table.rows.append(QJsonObject{{"source", nameOf(model->links().sourceType(), link.pair.source)},
                                      {"target", nameOf(model->links().targetType(), link.pair.target)},
                                      {"relation", toQt(relationName(dataset.graph->schema(), model->relation()))},
                                      {"score", link.score},
                                      {"paths", paths.join(" | ")},
                                      {"through", middles.join(" | ")}});
    }
    return table;
}

} // namespace mps
