#include "core/workflows/prepare.h"

#include "core/formats/hgb_package.h"
#include "core/messages/pipeline.h"

namespace mps {
namespace {

SplitHints splitHintsOf(const Messages& messages, const std::vector<Tokens>& tokens) {
    SplitHints hints{.copyGroups = copyGroups(tokens)};
    NameIndex authors;
    for (const Message& message : messages) {
        hints.authors.push_back(message.user.empty() ? NameIndex::absent : authors.add(nodeKey(message.user)));
        hints.times.push_back(message.time);
    }
    return hints;
}

} // namespace

PreparedPointer prepare(const DatasetPointer& dataset, const GraphSettings& settings, const Job& job,
                        std::shared_ptr<const Pipeline> fitted) {
    PreparedData data{.dataset = dataset, .settings = settings, .graph = dataset->graph};
    if (!data.graph) {
        const Messages& messages = dataset->messages;
        const std::vector<Tokens> tokens = tokenize(messages, job);
        data.pipeline = fitted ? std::move(fitted)
                               : std::make_shared<const Pipeline>(Pipeline::fit(messages, tokens, settings, job));
        data.graph = std::make_shared<const Graph>(data.pipeline->buildGraph(messages, tokens, job));
        data.splitHints = splitHintsOf(messages, tokens);
    }
    data.schema = data.graph->schema();
    return std::make_shared<const PreparedData>(std::move(data));
}

std::vector<MetaPath> candidatePaths(const Schema& schema, const RunSettings& settings) {
    return enumeratePaths(schema, settings.hops);
}

Split splitFor(const PreparedData& data, const RunSettings& settings) {
    return makeSplit(data.dataset->labels, data.splitHints, settings.split, settings.lts.seed);
}

void convertToHgb(const PreparedData& data, const RunSettings& settings, const QString& folder, const Job& job) {
    const Labels& labels = data.dataset->labels;
    writeHgb(folder, *data.graph, labels, labels.labelledCount() > 0 ? splitFor(data, settings) : Split(), job);
}

} // namespace mps
