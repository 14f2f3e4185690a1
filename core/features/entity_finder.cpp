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

bool isPlainWord(const Word& word) {
    return !word.isInHashtag && !word.isNumber && word.text.size() > 1;
}

/// In a headline or a shout, a capital says nothing of the word.
bool isMostlyCapitalised(const Tokens& message) {
    return 3 * std::ranges::count_if(message.words, &Word::isCapitalised) >
           2 * std::ranges::count_if(message.words, &Word::hasCase);
}

NameIndex findNameWords(const std::vector<Tokens>& corpus, const NameIndex& stopWords) {
    NameIndex words;
    std::vector<int> capitalisedLead;
    for (const Tokens& message : corpus) {
        if (isMostlyCapitalised(message))
            continue;
        for (const Word& word : message.words) {
            if (!word.hasCase || word.startsSentence || !isPlainWord(word))
                continue;
            const int number = words.add(word.text);
            capitalisedLead.resize(words.size());
            capitalisedLead[number] += word.isCapitalised ? 1 : -1;
        }
    }
    NameIndex names;
    for (int word = 0; word < words.size(); ++word)
        if (capitalisedLead[word] > 0 && stopWords.find(words.names()[word]) == NameIndex::absent)
            names.add(words.names()[word]);
    return names;
}

std::set<std::string> standInCandidates(const Tokens& tokens, bool corpusHasCapitals, const NameIndex& stopWords) {
    std::set<std::string> candidates;
    const Word* previous = nullptr;
    for (const Word& word : tokens.words) {
        if ((word.hasCase && corpusHasCapitals) || !isPlainWord(word) ||
            stopWords.find(word.text) != NameIndex::absent) {
            previous = nullptr;
            continue;
        }
        candidates.insert(word.text);
        if (previous && word.followsWord)
            candidates.insert(previous->text + ' ' + word.text);
        previous = &word;
    }
    return candidates;
}

/// Counts each text once, so that a phrase is not "repeated" merely by being reposted.
NameIndex findStandIns(const std::vector<Tokens>& corpus, bool corpusHasCapitals, const NameIndex& stopWords) {
    const std::vector<int> groups = copyGroups(corpus);
    NameIndex phrases;
    std::vector<int> textCounts;
    int textsSeen = 0;
    for (size_t row = 0; row < corpus.size(); ++row) {
        if (groups[row] != textsSeen)
            continue;
        ++textsSeen;
        for (const std::string& phrase : standInCandidates(corpus[row], corpusHasCapitals, stopWords)) {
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

void addNames(const Tokens& tokens, const NameIndex& nameWords, std::vector<std::string>& entities) {
    size_t wordsInName = 0;
    for (const Word& word : tokens.words) {
        if (!word.isCapitalised || word.isInHashtag || nameWords.find(word.text) == NameIndex::absent) {
            wordsInName = 0;
        } else if (wordsInName > 0 && wordsInName < longestName && word.followsWord) {
            entities.back() += ' ' + word.text;
            ++wordsInName;
        } else {
            entities.push_back(word.text);
            wordsInName = 1;
        }
    }
}

} // namespace

EntityFinder EntityFinder::fit(const Messages& messages, const std::vector<Tokens>& corpus,
                               const NameIndex& stopWords) {
    EntityFinder finder;
    finder.usesGiven = std::ranges::any_of(messages, [](const Message& message) { return !message.entities.empty(); });
    if (finder.usesGiven)
        return finder;
    const auto hasWord = [&](bool Word::* property) {
        return static_cast<double>(std::ranges::count_if(
            corpus, [&](const Tokens& tokens) { return std::ranges::any_of(tokens.words, property); }));
    };
    finder.corpusHasCapitals = hasWord(&Word::isCapitalised) >= capitalisedShareAtLeast * hasWord(&Word::hasCase);
    finder.nameWords = findNameWords(corpus, stopWords);
    finder.standIns = findStandIns(corpus, finder.corpusHasCapitals, stopWords);
    return finder;
}

std::vector<std::string> EntityFinder::find(const Message& message, const Tokens& tokens) const {
    std::vector<std::string> entities;
    for (std::string tag : message.hashtags) {
        std::ranges::replace(tag, '_', ' ');
        entities.push_back(nodeKey(tag));
    }
    if (usesGiven) {
        std::ranges::transform(message.entities, std::back_inserter(entities), nodeKey);
        return entities;
    }
    entities.insert(entities.end(), tokens.hashtags.begin(), tokens.hashtags.end());
    addNames(tokens, nameWords, entities);
    std::set<int> known;
    for (const std::string& phrase : standInCandidates(tokens, corpusHasCapitals, {}))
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
