#include "core/features/entity_finder.h"

#include "core/data/folding.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace mps {
namespace {

constexpr size_t longestName = 3;
constexpr size_t standInsPerMessage = 3;
constexpr int standInTextsAtLeast = 3;
constexpr double capitalisedShareAtLeast = 0.02;

bool couldBeName(const Corpus& corpus, Word word) {
    return !word.isInHashtag && !word.isNumber && corpus.spelling(word).size() > 1;
}

bool isCapitalised(Word word) {
    return word.isCapitalised;
}

bool hasCase(Word word) {
    return word.hasCase;
}

NameIndex findNameWords(const Corpus& corpus, const NameIndex& stopWords) {
    std::vector<int> capitalisedLead(corpus.spellings.size());
    for (size_t row = 0; row < corpus.size(); ++row) {
        const std::span<const Word> words = corpus.words[row];
        // In a headline or a shout, a capital says nothing of the word.
        if (3 * std::ranges::count_if(words, isCapitalised) > 2 * std::ranges::count_if(words, hasCase))
            continue;
        for (const Word word : words)
            if (word.hasCase && !word.startsSentence && !word.isInHashtag && !word.isNumber)
                capitalisedLead[word.number] += word.isCapitalised ? 1 : -1;
    }
    NameIndex names;
    for (int word = 0; const std::string& spelling : corpus.spellings.names())
        if (capitalisedLead[word++] > 0 && spelling.size() > 1 && !stopWords.contains(spelling))
            names.add(spelling);
    return names;
}

/// Counts each text once, so that a phrase is not "repeated" merely by being reposted.
NameIndex findStandIns(const EntityFinder& finder, const Corpus& corpus, const NameIndex& stopWords) {
    const std::vector<int> groups = copyGroups(corpus);
    NameIndex phrases;
    std::vector<int> textCounts;
    int textsSeen = 0;
    for (size_t row = 0; row < corpus.size(); ++row) {
        if (groups[row] != textsSeen)
            continue;
        ++textsSeen;
        for (const std::string& phrase : finder.standInCandidates(corpus, row, stopWords)) {
            const int number = phrases.add(phrase);
            textCounts.resize(phrases.size());
            ++textCounts[number];
        }
    }
    std::set<std::pair<int, std::string>> rarestFirst;
    for (int phrase = 0; phrase < phrases.size(); ++phrase)
        if (textCounts[phrase] >= standInTextsAtLeast)
            rarestFirst.emplace(textCounts[phrase], phrases.names()[phrase]);
    NameIndex standIns;
    for (const auto& entry : rarestFirst)
        standIns.add(entry.second);
    return standIns;
}

void addNames(const Corpus& corpus, size_t row, const NameIndex& nameWords, std::vector<std::string>& entities) {
    size_t wordsInName = 0;
    for (const Word word : corpus.words[row]) {
        if (!word.isCapitalised || word.isInHashtag || !nameWords.contains(corpus.spelling(word))) {
            wordsInName = 0;
        } else if (wordsInName > 0 && wordsInName < longestName && word.followsWord) {
            entities.back() += ' ' + corpus.spelling(word);
            ++wordsInName;
        } else {
            entities.push_back(corpus.spelling(word));
            wordsInName = 1;
        }
    }
}

} // namespace

std::set<std::string> EntityFinder::standInCandidates(const Corpus& corpus, size_t row,
                                                      const NameIndex& stopWords) const {
    std::set<std::string> candidates;
    const std::string* previous = nullptr;
    for (const Word word : corpus.words[row]) {
        if ((word.hasCase && corpusHasCapitals) || !couldBeName(corpus, word) ||
            stopWords.contains(corpus.spelling(word))) {
            previous = nullptr;
            continue;
        }
        candidates.insert(corpus.spelling(word));
        if (previous && word.followsWord)
            candidates.insert(*previous + ' ' + corpus.spelling(word));
        previous = &corpus.spelling(word);
    }
    return candidates;
}

EntityFinder EntityFinder::fit(const Messages& messages, const Corpus& corpus, const NameIndex& stopWords) {
    EntityFinder finder{.usesGiven = messages.has(MessageBatch::Entities)};
    if (finder.usesGiven)
        return finder;
    double capitalised = 0;
    double cased = 0;
    for (size_t row = 0; row < corpus.size(); ++row) {
        capitalised += std::ranges::any_of(corpus.words[row], isCapitalised) ? 1 : 0;
        cased += std::ranges::any_of(corpus.words[row], hasCase) ? 1 : 0;
    }
    finder.corpusHasCapitals = capitalised >= capitalisedShareAtLeast * cased;
    finder.nameWords = findNameWords(corpus, stopWords);
    finder.standIns = findStandIns(finder, corpus, stopWords);
    return finder;
}

std::vector<std::string> EntityFinder::find(const Messages& messages, const Corpus& corpus, size_t row) const {
    std::vector<std::string> entities;
    for (std::string& tag : messages.list(MessageBatch::Hashtags, row)) {
        std::ranges::replace(tag, '_', ' ');
        entities.push_back(nodeKey(tag));
    }
    if (usesGiven) {
        std::ranges::transform(messages.list(MessageBatch::Entities, row), std::back_inserter(entities), nodeKey);
        return entities;
    }
    for (const int tag : corpus.hashtags[row])
        entities.push_back(corpus.names.names()[tag]);
    addNames(corpus, row, nameWords, entities);
    std::set<int> known;
    for (const std::string& phrase : standInCandidates(corpus, row))
        if (const int number = standIns.find(phrase); number != NameIndex::absent)
            known.insert(number);
    for (const int number : known | std::views::take(standInsPerMessage))
        entities.push_back(standIns.names()[number]);
    return entities;
}

Archive toArchive(const EntityFinder& finder) {
    Archive archive;
    archive.putValue<uint8_t>("uses_given", finder.usesGiven);
    archive.putValue<uint8_t>("corpus_has_capitals", finder.corpusHasCapitals);
    archive.putLists("name_words", finder.nameWords.names());
    archive.putLists("stand_ins", finder.standIns.names());
    return archive;
}

EntityFinder entityFinderFromArchive(const Archive& archive) {
    return {archive.value<uint8_t>("uses_given") != 0, archive.value<uint8_t>("corpus_has_capitals") != 0,
            NameIndex(archive.lists<std::string>("name_words")), NameIndex(archive.lists<std::string>("stand_ins"))};
}

} // namespace mps
