#include "core/features/vocabulary.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mps {
namespace {

constexpr double frequentShare = 0.01;
constexpr size_t frequentWordsAtMost = 200;
/// Fewer messages than this say too little about a word's company.
constexpr int frequentCountAtLeast = 50;
/// Among fewer frequent words, as in a small file, even an event's name seems to keep any company.
constexpr size_t frequentWordsAtLeast = 12;
/// In nats. Function words lie well below this on every corpus tried, and the names of events well above.
constexpr double stopWordDivergence = 0.12;

std::vector<int> frequentWords(const std::vector<int>& messageCounts, size_t corpusSize) {
    const double least = std::max<double>(frequentCountAtLeast, frequentShare * static_cast<double>(corpusSize));
    std::vector<int> words;
    for (int word = 0; word < std::ssize(messageCounts); ++word)
        if (messageCounts[word] >= least)
            words.push_back(word);
    std::ranges::stable_sort(words, std::greater<>(), [&](int word) { return messageCounts[word]; });
    words.resize(std::min(words.size(), frequentWordsAtMost));
    return words;
}

/// How far the words around `word` depart from the corpus as a whole (Kullback–Leibler, less the bias of sampling).
double divergenceOfCompany(const Eigen::MatrixXd& together, const Eigen::VectorXd& overall, Eigen::Index word) {
    const double own = overall[word];
    const double others = overall.sum() - own;
    double divergence = 0;
    double kindsSeen = 0;
    for (Eigen::Index other = 0; other < overall.size(); ++other) {
        if (const double share = together(other, word) / own; share > 0) {
            divergence += share * std::log(share * others / overall[other]);
            ++kindsSeen;
        }
    }
    return own > 0 ? divergence - (kindsSeen - 1) / (2 * own) : std::numeric_limits<double>::infinity();
}

/// An event's name is as frequent as a stop word, but it keeps particular company, and a stop word keeps any.
std::vector<int> findStopWords(const SparseMatrix& presence, const std::vector<int>& messageCounts) {
    const std::vector<int> frequent = frequentWords(messageCounts, presence.rows());
    if (frequent.size() < frequentWordsAtLeast)
        return {};
    std::vector<int> placeOfWord(messageCounts.size(), -1);
    for (int place = 0; place < std::ssize(frequent); ++place)
        placeOfWord[frequent[place]] = place;

    Eigen::MatrixXd together = Eigen::MatrixXd::Zero(std::ssize(frequent), std::ssize(frequent));
    std::vector<int> places;
    for (Eigen::Index row = 0; row < presence.rows(); ++row) {
        places.clear();
        for (SparseMatrix::InnerIterator entry(presence, row); entry; ++entry)
            if (placeOfWord[entry.col()] >= 0)
                places.push_back(placeOfWord[entry.col()]);
        together(places, places).array() += 1;
    }
    together.diagonal().setZero();

    const Eigen::VectorXd overall = together.colwise().sum();
    std::vector<int> stopWords;
    for (int place = 0; place < std::ssize(frequent); ++place)
        if (divergenceOfCompany(together, overall, place) < stopWordDivergence)
            stopWords.push_back(frequent[place]);
    return stopWords;
}

/// A word whose column is negative is left out.
SparseMatrix countsOf(const Corpus& corpus, const std::vector<int>& columnOfWord, int columns) {
    SparseRows rows;
    for (size_t row = 0; row < corpus.size(); ++row) {
        for (const Word word : corpus.words[row])
            if (columnOfWord[word.number] >= 0)
                rows.add(columnOfWord[word.number], 1);
        rows.endRow();
    }
    return rows.finish(columns);
}

} // namespace

Vocabulary Vocabulary::fit(const Corpus& corpus) {
    const NameIndex& all = corpus.spellings;
    const SparseMatrix presence = countsOf(corpus, rowRange(0, all.size()), all.size());
    std::vector<int> messageCounts(all.size());
    for (const int word : std::span(presence.innerIndexPtr(), presence.nonZeros()))
        ++messageCounts[word];

    Vocabulary vocabulary;
    for (const int word : findStopWords(presence, messageCounts))
        vocabulary.stopWords.add(all.names()[word]);
    for (int word = 0; word < all.size(); ++word) {
        if (messageCounts[word] < 2 || vocabulary.stopWords.find(all.names()[word]) != NameIndex::absent)
            continue;
        vocabulary.words.add(all.names()[word]);
        vocabulary.inverseFrequency.push_back(
            1 + std::log(static_cast<float>(corpus.size() + 1) / static_cast<float>(messageCounts[word] + 1)));
    }
    return vocabulary;
}

SparseMatrix Vocabulary::count(const Corpus& corpus, size_t shortestWord) const {
    std::vector<int> columns;
    for (const std::string& word : corpus.spellings.names())
        columns.push_back(word.size() < shortestWord ? NameIndex::absent : words.find(word));
    return countsOf(corpus, columns, words.size());
}

SparseMatrix Vocabulary::weigh(SparseMatrix counts) const {
    for (Eigen::Index row = 0; row < counts.rows(); ++row)
        for (SparseMatrix::InnerIterator entry(counts, row); entry; ++entry)
            entry.valueRef() = (entry.value() == 1 ? 1 : 1 + std::log(entry.value())) * inverseFrequency[entry.col()];
    makeRowsUnitLength(counts);
    return counts;
}

Archive toArchive(const Vocabulary& vocabulary) {
    Archive archive;
    archive.putLists("words", vocabulary.words.names());
    archive.put("inverse_frequency", vocabulary.inverseFrequency);
    archive.putLists("stop_words", vocabulary.stopWords.names());
    return archive;
}

Vocabulary vocabularyFromArchive(const Archive& archive) {
    return {NameIndex(archive.lists<std::string>("words")), archive.get<float>("inverse_frequency"),
            NameIndex(archive.lists<std::string>("stop_words"))};
}

} // namespace mps
