#include "core/workflows/privacy.h"

#include "core/base/text.h"
#include "core/messages/tokenizer.h"

#include <QRegularExpression>

#include <unordered_map>

namespace mps {
namespace {

bool holdsPeople(const NodeType& type) {
    static const QRegularExpression people(
        QStringLiteral("user|author|account|person|people|member|follower|sender|recipient|handle|customer"),
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(type.name).contains(people);
}

std::set<std::string> wordsMostlyLost(const Messages& before, const Messages& after, const Job& job) {
    std::unordered_map<std::string, int> balance;
    for (const auto& [messages, weight] : {std::pair{&before, 1}, {&after, -2}})
        for (const Tokens& tokens : tokenize(*messages, job))
            for (const Word& word : tokens.words)
                balance[word.text] += weight;
    std::set<std::string> lost;
    for (const auto& [word, count] : balance)
        if (count >= 0)
            lost.insert(word);
    return lost;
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

std::string SharedData::cleanedLabel(const std::string& name) const {
    if (!pseudonyms)
        return name;
    std::vector<std::string> words;
    for (const QString& part : QString::fromStdString(pseudonyms->inText(name)).split(u' ')) {
        const std::string word = part.toStdString();
        words.push_back(partsOfNames.contains(fold(word)) ? pseudonyms->ofUser(word) : word);
    }
    return join(words, " ");
}

SharedData forSharing(const PreparedPointer& data, UserNames names, const Job& job) {
    if (names == UserNames::Real || !data->pseudonyms.arrays.empty())
        return {data};
    Dataset dataset = *data->dataset;
    const Pseudonyms pseudonyms =
        Pseudonyms::of(dataset.graph ? messagesOfNames(*dataset.graph) : dataset.messages, job);
    dataset.name = pseudonyms.inText(dataset.name);
    dataset.report = {dataset.report.imported};
    SharedData shared{nullptr, pseudonyms};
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
        shared.partsOfNames = wordsMostlyLost(data->dataset->messages, dataset.messages, job);
        fitted.putSection("messages", toArchive(pseudonyms.apply(*data->pipeline, dataset.messages, job)));
    }
    for (std::string& name : dataset.labels.classes)
        name = shared.cleanedLabel(name);
    shared.data = prepare(std::make_shared<const Dataset>(std::move(dataset)), data->settings, job, &fitted);
    return shared;
}

} // namespace mps
