#include "core/features/keyed_pipeline.h"

namespace mps {
namespace {

/// Calls `use(name, row)` for each of the names that the table has.
template <typename Use>
void forEachKnown(const RowLookup& lookup, const char* table, const std::vector<std::string>& names, const Use& use) {
    const std::vector<Key> keys = keysOf(names);
    const std::shared_ptr<const KeyedRows> rows = lookup(table, keys);
    for (size_t place = 0; place < keys.size(); ++place)
        if (const std::optional<std::string_view> row = rows->find(keys[place]))
            use(names[place], *row);
}

NameIndex standInsOf(const EntityFinder& finder, const Corpus& corpus, const RowLookup& lookup) {
    NameIndex candidates;
    for (size_t row = 0; row < corpus.size(); ++row)
        for (const std::string& phrase : finder.standInCandidates(corpus, row))
            candidates.add(phrase);
    std::multimap<float, std::string> byRank;
    forEachKnown(lookup, "stand_ins", candidates.names(), [&](const std::string& phrase, std::string_view row) {
        float rank = 0;
        KeyedRows::readNumbers(row, {&rank, 1});
        byRank.emplace(rank, phrase);
    });
    NameIndex standIns;
    for (const auto& entry : byRank)
        standIns.add(entry.second);
    return standIns;
}

} // namespace

void WordKnowledge::freeze(const Pipeline& pipeline, const Familiarity& familiarity, bool isNarrow, Archive& constants,
                           KeyedTables& tables) {
    const Vocabulary& vocabulary = pipeline.vocabulary;
    const EntityFinder& finder = pipeline.entityFinder;
    const auto width = static_cast<size_t>(pipeline.wordVectors.cols());
    constants.putSection("pipeline", toArchive(Pipeline{.wordVectors = DenseMatrix(0, width),
                                                        .entityFinder = {finder.usesGiven, finder.corpusHasCapitals},
                                                        .timeScale = pipeline.timeScale,
                                                        .findsPlaces = pipeline.findsPlaces}));
    constants.putValue("least_likeness", familiarity.least);
    if (familiarity.meanMeanings.size() > 0) {
        constants.putValue("least_likeness_of_meaning", familiarity.leastOfMeaning);
        putMatrix(constants, "mean_meanings", familiarity.meanMeanings);
    }
    constants.putValue("class_count", static_cast<int>(familiarity.means.cols()));
    KeyedRows& words = tables["words"];
    KeyedRows& vectors = tables["word_vectors"];
    for (int word = 0; const Key key : keysOf(vocabulary.words.names())) {
        words.addWeights(key, vocabulary.inverseFrequency[word], familiarity.means, word);
        vectors.addNumbers(key, {pipeline.wordVectors.data() + width * word++, width}, isNarrow);
    }
    for (const auto& [name, index] : {std::pair{"stop_words", &vocabulary.stopWords},
                                      {"name_words", &finder.nameWords},
                                      {"stand_ins", &finder.standIns}}) {
        KeyedRows& rows = tables[name];
        for (int rank = 0; const Key key : keysOf(index->names()))
            rows.addNumbers(key, std::array{static_cast<float>(rank++)}, false);
    }
}

WordKnowledge WordKnowledge::thaw(const Corpus& corpus, const Archive& constants, const RowLookup& lookup) {
    WordKnowledge known{pipelineFromArchive(constants.section("pipeline"))};
    Pipeline& pipeline = known.pipeline;
    Vocabulary& vocabulary = pipeline.vocabulary;
    const std::vector<std::string>& spellings = corpus.spellings.names();
    const int classCount = constants.value<int>("class_count");
    SparseRows means;
    forEachKnown(lookup, "words", spellings, [&](const std::string& word, std::string_view row) {
        vocabulary.words.add(word);
        vocabulary.inverseFrequency.push_back(KeyedRows::readWeights(row, classCount, means));
        means.endRow();
    });
    known.familiarity = {means.finish(classCount), constants.value<float>("least_likeness")};
    if (constants.contains("mean_meanings")) {
        known.familiarity.leastOfMeaning = constants.value<float>("least_likeness_of_meaning");
        known.familiarity.meanMeanings = getDenseMatrix(constants, "mean_meanings");
    }
    DenseMatrix& vectors = pipeline.wordVectors;
    vectors.setZero(vocabulary.words.size(), vectors.cols());
    forEachKnown(lookup, "word_vectors", vocabulary.words.names(), [&](const std::string& word, std::string_view row) {
        KeyedRows::readNumbers(row,
                               {vectors.row(vocabulary.words.find(word)).data(), static_cast<size_t>(vectors.cols())});
    });
    forEachKnown(lookup, "stop_words", spellings,
                 [&](const std::string& word, std::string_view) { vocabulary.stopWords.add(word); });
    forEachKnown(lookup, "name_words", spellings,
                 [&](const std::string& word, std::string_view) { pipeline.entityFinder.nameWords.add(word); });
    pipeline.entityFinder.standIns = standInsOf(pipeline.entityFinder, corpus, lookup);
    return known;
}

} // namespace mps
