#include "core/features/pipeline.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/features/embedding.h"
#include "core/features/places/mentions.h"

namespace mps {
namespace {

using Names = std::vector<std::string>;

using LinksByLetter = std::map<char, SparseMatrix>;

constexpr std::array namedTypes{std::pair{'U', &Pipeline::users}, std::pair{'E', &Pipeline::entities},
                                std::pair{'D', &Pipeline::timeBuckets}, std::pair{'P', &Pipeline::places}};

/// The author comes first.
Names involvedUsers(const Messages& messages, const Corpus& corpus, size_t row) {
    Names users = addressedUsers(messages, corpus, row);
    users.insert(users.begin(), nodeKey(messages.user(row)));
    return users;
}

DenseMatrix withTwoMoreColumns(const DenseMatrix& embedding) {
    DenseMatrix features = DenseMatrix::Zero(embedding.rows(), embedding.cols() + 2);
    features.leftCols(embedding.cols()) = embedding;
    return features;
}

/// A user's words are those of every message that they wrote or are named in: many are only ever named.
DenseMatrix userFeatures(const Pipeline& pipeline, const Messages& messages, const SparseMatrix& textToUser,
                         const SparseMatrix& wordCounts) {
    DenseMatrix features = DenseMatrix::Zero(textToUser.cols(), 2);
    if (pipeline.wordVectors.cols() > 0) {
        const SparseMatrix userWords = SparseMatrix(textToUser.transpose()) * wordCounts;
        features = withTwoMoreColumns(embed(pipeline.vocabulary.weigh(userWords), pipeline.wordVectors));
    }
    std::vector<float> located(pipeline.users.size());
    for (size_t row = 0; row < messages.size(); ++row) {
        const std::optional<Location> location = messages.location(row);
        const int user = location ? pipeline.users.find(nodeKey(messages.user(row))) : NameIndex::absent;
        if (!location || user == NameIndex::absent)
            continue;
        const Eigen::RowVector2d scaled(location->latitude / 90, location->longitude / 180);
        auto mean = features.row(user).tail<2>();
        mean += (scaled.cast<float>() - mean) / ++located[user];
    }
    return features;
}

SparseMatrix userLinks(const NameIndex& users, const Messages& messages, const SparseMatrix& textToUser) {
    std::vector<Link> links;
    for (int row = 0; row < textToUser.rows(); ++row) {
        const int author = users.find(nodeKey(messages.user(row)));
        for (SparseMatrix::InnerIterator other(textToUser, row); other && author != NameIndex::absent; ++other)
            if (other.index() != author)
                links.insert(links.end(), {{author, other.index(), 1}, {other.index(), author, 1}});
    }
    return matrixOfLinks(users.size(), users.size(), links);
}

Graph assembleGraph(const Pipeline& pipeline, const Messages& messages, SparseMatrix wordCounts, LinksByLetter links,
                    const Job& job) {
    job.report(Text::tr("Building the graph"));
    SparseMatrix wordWeights = pipeline.vocabulary.weigh(wordCounts);
    Names ids(messages.size());
    for (size_t row = 0; row < ids.size(); ++row)
        ids[row] = messages.id(row);
    Graph graph;
    const int text = graph.addType({Text::mark("Text"), "T", Text::mark("message"), Text::mark("messages"), 0},
                                   std::move(ids), pipeline.messageFeatures(messages, wordWeights));
    graph.describeFeatures(
        text, Text::mark("an embedding of the text, then the day and the time of day where they are switched on"));
    if (pipeline.users.size() > 0) {
        const int user =
            graph.addType({Text::mark("User"), "U", Text::mark("user"), Text::mark("users"), 1}, pipeline.users.names(),
                          userFeatures(pipeline, messages, links['U'], wordCounts));
        graph.describeFeatures(
            user, Text::mark("an embedding of the words of their messages, then their latitude and longitude"));
        graph.addBothDirections(text, user, links['U']);
        if (const SparseMatrix between = userLinks(pipeline.users, messages, links['U']); between.nonZeros() > 0)
            graph.addRelation("User-User", user, user, between);
    }
    SparseMatrix().swap(wordCounts);
    const auto addOneHot = [&](const NodeType& type, const NameIndex& nodes, SparseMatrix& own) {
        job.throwIfStopped();
        if (nodes.size() > 0)
            graph.addBothDirections(text, graph.addType(type, nodes.names()), own);
        SparseMatrix().swap(own);
    };
    addOneHot({Text::mark("Entity"), "E", Text::mark("entity"), Text::mark("entities"), 2}, pipeline.entities,
              links['E']);
    if (pipeline.hasWordNodes)
        addOneHot({Text::mark("Word"), "W", Text::mark("word"), Text::mark("words"), 3}, pipeline.vocabulary.words,
                  wordWeights);
    addOneHot({Text::mark("Time"), timeLetter, Text::mark("time bucket"), Text::mark("time buckets"), 4},
              pipeline.timeBuckets, links['D']);
    addOneHot({Text::mark("Place"), "P", Text::mark("place"), Text::mark("places"), 5}, pipeline.places, links['P']);
    return graph;
}

/// The place that its file names, else its cell of a tenth of a degree, about 10 km.
std::string placeOf(const Messages& messages, size_t row) {
    const std::string_view place = messages.text(MessageBatch::Place, row);
    if (const std::optional<Location> location = messages.location(row); location && place.empty())
        return formatted("{:.1f}, {:.1f}", location->latitude, location->longitude);
    return nodeKey(place);
}

} // namespace

std::vector<std::string> Pipeline::placesOf(const Messages& messages, const Corpus& corpus, const Job& job) const {
    Names names(messages.size());
    for (size_t row = 0; row < names.size(); ++row)
        names[row] = placeOf(messages, row);
    if (!findsPlaces)
        return names;
    const GazetteerPointer gazetteer = Gazetteer::installed();
    if (!gazetteer)
        throw InputError(Gazetteer::adviceOnMissing());
    const std::vector<PlaceName> found = placeNamesIn(*gazetteer, corpus, {{}, job.stop});
    for (const bool takesCountries : {false, true})
        for (const PlaceName& name : found)
            if (const std::optional<int> place =
                    names[name.row].empty() ? evidentPlace(*gazetteer, name) : std::nullopt;
                place && (takesCountries || gazetteer->places()[*place].kind != Place::Kind::Country))
                names[name.row] = nodeKey(gazetteer->places()[*place].name);
    return names;
}

bool readsTime(const Schema& schema, int relation) {
    const Relation& own = schema.relations[relation];
    return own.isDerived ? own.name.find(timeLetter) != std::string::npos
                         : schema.types[own.target].letter == timeLetter;
}

NamedLinks Pipeline::linksTo(char letter, const Messages& messages, const Corpus& corpus, const Job& job) const {
    if (letter == 'W')
        return {vocabulary.words, vocabulary.weigh(vocabulary.count(corpus))};
    const std::string stage = Text::tr("Building the graph");
    const Names ownPlaces = letter == 'P' ? placesOf(messages, corpus, job) : Names();
    NamedLinks found;
    SparseRows rows;
    std::map<TimeBucket, int> nodeOfBucket; // Spelling a bucket's name takes long.
    for (size_t row = 0; row < messages.size(); ++row) {
        job.tick(stage, row, messages.size());
        for (const TimeBucket bucket : mps::timeBuckets(letter == 'D' ? messages.time(row) : std::nullopt)) {
            const auto [entry, isNew] = nodeOfBucket.try_emplace(bucket);
            entry->second = isNew ? found.nodes.add(bucket.name()) : entry->second;
            rows.add(entry->second, 1);
        }
        for (const std::string& name : letter == 'U'   ? involvedUsers(messages, corpus, row)
                                       : letter == 'E' ? entityFinder.find(messages, corpus, row)
                                       : letter == 'P' ? Names{ownPlaces[row]}
                                                       : Names())
            if (!name.empty())
                rows.add(found.nodes.add(name), 1);
        rows.endRow();
    }
    rows.finish(found.nodes.size()).swap(found.links);
    found.links.coeffs() = 1;
    return found;
}

DenseMatrix Pipeline::messageFeatures(const Messages& messages, const SparseMatrix& wordWeights) const {
    DenseMatrix features = withTwoMoreColumns(embed(wordWeights, wordVectors));
    for (int row = 0; row < std::ssize(messages); ++row)
        features.row(row).tail<2>() = Eigen::RowVector2f(timeScale(messages.time(row)).data());
    return features;
}

std::pair<Pipeline, Graph> Pipeline::fit(const Messages& messages, const Corpus& corpus, const GraphSettings& settings,
                                         const WordVectorSource& givenVectors, const Job& job) {
    job.report(Text::tr("Counting words"));
    Pipeline pipeline{Vocabulary::fit(corpus)};
    const Vocabulary& vocabulary = pipeline.vocabulary;
    const SparseMatrix counts = vocabulary.count(corpus);
    pipeline.wordVectors = givenVectors ? givenVectors(vocabulary.words)
                                        : fitWordVectors(vocabulary.weigh(counts), settings.embeddingWidth, job);
    pipeline.hasWordNodes = settings.words && vocabulary.words.size() > 0;
    if (settings.entities)
        pipeline.entityFinder = EntityFinder::fit(messages, corpus, vocabulary.stopWords);
    if (settings.time && settings.timeFeatures)
        pipeline.timeScale = TimeScale::fit(messages);
    pipeline.findsPlaces = settings.places && !Gazetteer::folder().isEmpty();
    const std::array isOn{settings.users, settings.entities, settings.time && settings.timeBuckets, settings.places};
    std::array<NamedLinks, namedTypes.size()> found;
    forEachInParallel(std::ssize(found), job, Text::tr("Building the graph"), [&](size_t type) {
        if (isOn[type])
            found[type] = pipeline.linksTo(namedTypes[type].first, messages, corpus, {{}, job.stop});
    });
    LinksByLetter links;
    for (size_t type = 0; type < found.size(); ++type) {
        pipeline.*namedTypes[type].second = std::move(found[type].nodes);
        links[namedTypes[type].first].swap(found[type].links);
    }
    Graph graph = assembleGraph(pipeline, messages, counts, std::move(links), job);
    return {std::move(pipeline), std::move(graph)};
}

Graph Pipeline::buildGraph(const Messages& messages, const Corpus& corpus, const Job& job) const {
    LinksByLetter links;
    for (const auto& [letter, member] : namedTypes) {
        const NameIndex& known = this->*member;
        if (known.size() == 0)
            continue;
        const NamedLinks found = linksTo(letter, messages, corpus, job);
        std::vector<int> columns;
        std::ranges::transform(found.nodes.names(), std::back_inserter(columns),
                               [&](const std::string& name) { return known.find(name); });
        withColumnsMoved(found.links, columns, known.size()).swap(links[letter]);
    }
    return assembleGraph(*this, messages, vocabulary.count(corpus), std::move(links), job);
}

Archive toArchive(const Pipeline& pipeline) {
    Archive archive;
    archive.putSection("vocabulary", toArchive(pipeline.vocabulary));
    putMatrix(archive, "word_vectors", pipeline.wordVectors);
    archive.putSection("entity_finder", toArchive(pipeline.entityFinder));
    archive.put("time_mean", pipeline.timeScale.mean.data(), {2});
    archive.put("time_deviation", pipeline.timeScale.deviation.data(), {2});
    archive.putValue<uint8_t>("has_word_nodes", pipeline.hasWordNodes);
    archive.putValue<uint8_t>("finds_places", pipeline.findsPlaces);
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
            archive.contains("finds_places") && archive.value<uint8_t>("finds_places") != 0,
            index("users"),
            index("entities"),
            index("time_buckets"),
            index("places")};
}

} // namespace mps
