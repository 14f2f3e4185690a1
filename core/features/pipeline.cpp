#include "core/features/pipeline.h"

#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/features/embedding.h"

namespace mps {
namespace {

using Names = std::vector<std::string>;

Names addressedUsers(const Message& message, const Tokens& tokens) {
    Names users = tokens.mentions;
    std::ranges::transform(message.mentions, std::back_inserter(users), nodeKey);
    return users;
}

Names involvedUsers(const Message& message, const Tokens& tokens) {
    Names users = addressedUsers(message, tokens);
    users.insert(users.begin(), nodeKey(message.user));
    return users;
}

Names bucketsOf(const Message& message, const Tokens&) {
    Names names;
    std::ranges::transform(timeBuckets(message.time), std::back_inserter(names), &TimeBucket::name);
    return names;
}

Names placesOf(const Message& message, const Tokens&) {
    return {placeOf(message)};
}

/// Messages with their tokens, and the ways to walk over them.
struct Corpus {
    const Messages& messages;
    const std::vector<Tokens>& tokens;
    const Job& job;
    std::string stage = Text::tr("Building the graph");

    template <typename NamesOf>
    [[nodiscard]] NameIndex collect(const NamesOf& namesOf) const {
        NameIndex index;
        for (size_t row = 0; row < messages.size(); ++row) {
            job.tick(stage, row, messages.size());
            for (const std::string& name : namesOf(messages[row], tokens[row]))
                if (!name.empty())
                    index.add(name);
        }
        return index;
    }

    template <typename NamesOf>
    [[nodiscard]] SparseMatrix linksTo(const NameIndex& index, const NamesOf& namesOf) const {
        SparseRows rows;
        for (size_t row = 0; row < messages.size(); ++row) {
            job.tick(stage, row, messages.size());
            for (const std::string& name : namesOf(messages[row], tokens[row]))
                if (const int node = index.find(name); node != NameIndex::absent)
                    rows.add(node, 1);
            rows.endRow();
        }
        SparseMatrix links = rows.finish(index.size());
        links.coeffs() = 1;
        return links;
    }
};

DenseMatrix withTwoMoreColumns(const DenseMatrix& embedding) {
    DenseMatrix features = DenseMatrix::Zero(embedding.rows(), embedding.cols() + 2);
    features.leftCols(embedding.cols()) = embedding;
    return features;
}

DenseMatrix messageFeatures(const Pipeline& pipeline, const Messages& messages, const SparseMatrix& wordWeights) {
    DenseMatrix features = withTwoMoreColumns(embed(wordWeights, pipeline.wordVectors));
    for (int row = 0; row < std::ssize(messages); ++row)
        features.row(row).tail<2>() = Eigen::RowVector2f(pipeline.timeScale(messages[row].time).data());
    return features;
}

/// A user's words are those of every message that they wrote or are named in: many are only ever named.
DenseMatrix userFeatures(const Pipeline& pipeline, const Messages& messages, const SparseMatrix& textToUser,
                         const SparseMatrix& wordCounts) {
    const SparseMatrix userWords = SparseMatrix(textToUser.transpose()) * wordCounts;
    DenseMatrix features = withTwoMoreColumns(embed(pipeline.vocabulary.weigh(userWords), pipeline.wordVectors));
    std::vector<float> located(pipeline.users.size());
    for (const Message& message : messages) {
        const int user = message.location ? pipeline.users.find(nodeKey(message.user)) : NameIndex::absent;
        if (!message.location || user == NameIndex::absent)
            continue;
        const Eigen::RowVector2d scaled(message.location->latitude / 90, message.location->longitude / 180);
        auto mean = features.row(user).tail<2>();
        mean += (scaled.cast<float>() - mean) / ++located[user];
    }
    return features;
}

SparseMatrix userLinks(const NameIndex& users, const Corpus& corpus) {
    std::vector<Link> links;
    for (size_t row = 0; row < corpus.messages.size(); ++row) {
        const int author = users.find(nodeKey(corpus.messages[row].user));
        if (author == NameIndex::absent)
            continue;
        for (const std::string& name : addressedUsers(corpus.messages[row], corpus.tokens[row]))
            if (const int other = users.find(name); other != NameIndex::absent && other != author)
                links.insert(links.end(), {{author, other, 1}, {other, author, 1}});
    }
    return matrixOfLinks(users.size(), users.size(), links);
}

} // namespace

std::string placeOf(const Message& message) {
    if (message.place.empty() && message.location)
        return formatted("{:.1f}, {:.1f}", message.location->latitude, message.location->longitude);
    return nodeKey(message.place);
}

bool readsTime(const Schema& schema, int relation) {
    const Relation& own = schema.relations[relation];
    return own.isDerived ? own.name.find(timeLetter) != std::string::npos
                         : schema.types[own.target].letter == timeLetter;
}

Pipeline Pipeline::fit(const Messages& messages, const std::vector<Tokens>& tokens, const GraphSettings& settings,
                       const WordVectorSource& givenVectors, const Job& job) {
    Pipeline pipeline;
    job.report(Text::tr("Counting words"));
    pipeline.vocabulary = Vocabulary::fit(tokens);
    pipeline.wordVectors = givenVectors ? givenVectors(pipeline.vocabulary.words)
                                        : fitWordVectors(pipeline.vocabulary.weigh(pipeline.vocabulary.count(tokens)),
                                                         settings.embeddingWidth, job);
    pipeline.hasWordNodes = settings.words && pipeline.vocabulary.words.size() > 0;

    const Corpus corpus{messages, tokens, job};
    if (settings.users)
        pipeline.users = corpus.collect(involvedUsers);
    if (settings.entities) {
        pipeline.entityFinder = EntityFinder::fit(messages, tokens, pipeline.vocabulary.stopWords);
        pipeline.entities = corpus.collect(std::bind_front(&EntityFinder::find, &pipeline.entityFinder));
    }
    if (settings.time && settings.timeFeatures)
        pipeline.timeScale = TimeScale::fit(messages);
    if (settings.time && settings.timeBuckets)
        pipeline.timeBuckets = corpus.collect(bucketsOf);
    if (settings.places)
        pipeline.places = corpus.collect(placesOf);
    return pipeline;
}

Graph Pipeline::buildGraph(const Messages& messages, const std::vector<Tokens>& tokens, const Job& job) const {
    const Corpus corpus{messages, tokens, job};
    const SparseMatrix wordCounts = vocabulary.count(tokens);
    const SparseMatrix wordWeights = vocabulary.weigh(wordCounts);
    Names ids;
    std::ranges::transform(messages, std::back_inserter(ids), &Message::id);

    Graph graph;
    const int text = graph.addType({Text::mark("Text"), "T", Text::mark("message"), Text::mark("messages"), 0},
                                   std::move(ids), messageFeatures(*this, messages, wordWeights));
    graph.describeFeatures(
        text, Text::mark("an embedding of the text, then the day and the time of day where they are switched on"));
    if (users.size() > 0) {
        const SparseMatrix links = corpus.linksTo(users, involvedUsers);
        const int user = graph.addType({Text::mark("User"), "U", Text::mark("user"), Text::mark("users"), 1},
                                       users.names(), userFeatures(*this, messages, links, wordCounts));
        graph.describeFeatures(
            user, Text::mark("an embedding of the words of their messages, then their latitude and longitude"));
        graph.addBothDirections(text, user, links);
        if (const SparseMatrix between = userLinks(users, corpus); between.nonZeros() > 0)
            graph.addRelation("User-User", user, user, between);
    }
    const auto addOneHot = [&](NodeType type, const NameIndex& nodes, const auto& namesOf) {
        if (nodes.size() > 0)
            graph.addBothDirections(text, graph.addType(std::move(type), nodes.names()),
                                    corpus.linksTo(nodes, namesOf));
    };
    addOneHot({Text::mark("Entity"), "E", Text::mark("entity"), Text::mark("entities"), 2}, entities,
              std::bind_front(&EntityFinder::find, &entityFinder));
    if (hasWordNodes)
        graph.addBothDirections(text,
                                graph.addType({Text::mark("Word"), "W", Text::mark("word"), Text::mark("words"), 3},
                                              vocabulary.words.names()),
                                wordWeights);
    addOneHot({Text::mark("Time"), timeLetter, Text::mark("time bucket"), Text::mark("time buckets"), 4}, timeBuckets,
              bucketsOf);
    addOneHot({Text::mark("Place"), "P", Text::mark("place"), Text::mark("places"), 5}, places, placesOf);
    return graph;
}

Archive toArchive(const Pipeline& pipeline) {
    Archive archive;
    archive.putSection("vocabulary", toArchive(pipeline.vocabulary));
    putMatrix(archive, "word_vectors", pipeline.wordVectors);
    archive.putSection("entity_finder", toArchive(pipeline.entityFinder));
    archive.put("time_mean", pipeline.timeScale.mean.data(), {2});
    archive.put("time_deviation", pipeline.timeScale.deviation.data(), {2});
    archive.putValue<uint8_t>("has_word_nodes", pipeline.hasWordNodes);
    archive.putLists("users", pipeline.users.names());
    archive.putLists("entities", pipeline.entities.names());
    archive.putLists("time_buckets", pipeline.timeBuckets.names());
    archive.putLists("places", pipeline.places.names());
    return archive;
}

Pipeline pipelineFromArchive(const Archive& archive) {
    const auto index = [&](const std::string& name) { return NameIndex(archive.lists<std::string>(name)); };
    const auto mean = archive.get<double>("time_mean");
    const auto deviation = archive.get<double>("time_deviation");
    return {vocabularyFromArchive(archive.section("vocabulary")),
            getDenseMatrix(archive, "word_vectors"),
            entityFinderFromArchive(archive.section("entity_finder")),
            {{mean.at(0), mean.at(1)}, {deviation.at(0), deviation.at(1)}},
            archive.value<uint8_t>("has_word_nodes") != 0,
            index("users"),
            index("entities"),
            index("time_buckets"),
            index("places")};
}

} // namespace mps
