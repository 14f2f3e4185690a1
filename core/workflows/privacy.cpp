#include "core/workflows/privacy.h"

#include <QRegularExpression>

namespace mps {
namespace {

bool holdsPeople(const NodeType& type) {
    static const QRegularExpression people(
        QStringLiteral("user|author|account|person|people|member|follower|sender|recipient|handle|customer"),
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(type.name).contains(people);
}

/// Messages that stand for a graph's people and hold its other names, so that the same rules apply.
Messages messagesOfNames(const Graph& graph) {
    Messages messages;
    for (int type = 0; type < std::ssize(graph.schema().types); ++type)
        for (const std::string& name : graph.nodeNames(type))
            messages.push_back(holdsPeople(graph.schema().types[type]) ? Message{.user = name} : Message{.text = name});
    return messages;
}

} // namespace

SharedData forSharing(const PreparedPointer& data, UserNames names, const Job& job) {
    if (names == UserNames::Real || !data->pseudonyms.arrays.empty())
        return {data};
    Dataset dataset = *data->dataset;
    const Pseudonyms pseudonyms =
        Pseudonyms::of(dataset.graph ? messagesOfNames(*dataset.graph) : dataset.messages, job);
    dataset.name = pseudonyms.inText(dataset.name);
    dataset.report = {dataset.report.imported};
    for (std::string& name : dataset.labels.classes)
        name = pseudonyms.inText(name);
    Archive fitted;
    fitted.putSection("features", data->givenFeatures);
    fitted.putSection("pseudonyms", pseudonyms.toArchive());
    if (dataset.graph) {
        Graph graph = *dataset.graph;
        for (int type = 0; type < std::ssize(data->schema.types); ++type)
            graph.renameNodes(type, [&, isPerson = holdsPeople(data->schema.types[type])](const std::string& name) {
                job.throwIfStopped();
                return isPerson ? pseudonyms.ofUser(name) : pseudonyms.inText(name);
            });
        dataset.graph = std::make_shared<const Graph>(std::move(graph));
    } else {
        dataset.messages = pseudonyms.apply(std::move(dataset.messages), job);
        fitted.putSection("messages", toArchive(pseudonyms.apply(*data->pipeline, dataset.messages, job)));
    }
    return {prepare(std::make_shared<const Dataset>(std::move(dataset)), data->settings, job, &fitted), pseudonyms};
}

} // namespace mps
