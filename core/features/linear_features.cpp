#include "core/features/linear_features.h"

#include "core/base/name_index.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/data/folding.h"
#include "core/features/time_features.h"
#include "core/features/tokenizer.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>
#include <utility>

namespace mps {
namespace {

constexpr size_t shortestRun = 3;
constexpr size_t longestRun = 5;
constexpr float timeWeight = 0.3F;
/// Each has a tally as large as the vocabulary.
constexpr int64_t taskCount = 32;

/// Numbers the pieces of the corpus: what stands between spaces. Each distinct piece is cut into terms only once.
class Terms {
public:
    std::vector<int> piecesOf(const std::string& text) {
        std::vector<int> numbers;
        for (size_t start = 0, end = 0; start < text.size(); start = end + 1) {
            end = std::min(text.find_first_of(" \t\n", start), text.size());
            std::string piece = text.substr(start, end - start);
            piece.resize(std::min({piece.size(), piece.find("http://"), piece.find("https://")}));
            if (piece.empty())
                continue;
            numbers.push_back(pieces_.add(piece));
            if (numbers.back() == std::ssize(ofPiece))
                ofPiece.push_back(cut(' ' + fold(piece) + ' '));
        }
        return numbers;
    }

    std::vector<std::vector<int>> ofPiece;
    std::vector<uint8_t> isWord; ///< By term.

private:
    int termOf(std::string_view text, bool word) {
        const auto [entry, isNew] =
            numbers_.try_emplace(std::hash<std::string_view>()(text) + (word ? 1 : 0), static_cast<int>(isWord.size()));
        if (isNew)
            isWord.push_back(word ? 1 : 0);
        return entry->second;
    }

    std::vector<int> cut(std::string_view padded) {
        std::vector<int> terms;
        std::vector<int32_t> starts{0};
        const auto between = [&](size_t first, size_t end) {
            return padded.substr(starts[first], starts[end] - starts[first]);
        };
        size_t wordStart = 0;
        for (int32_t position = 0; position < std::ssize(padded);) {
            UChar32 character = 0;
            U8_NEXT_UNSAFE(padded.data(), position, character);
            starts.push_back(position);
            const size_t length = starts.size() - 1;
            for (size_t run = shortestRun; run <= std::min(longestRun, length); ++run)
                terms.push_back(termOf(between(length - run, length), false));
            if (u_hasBinaryProperty(character, UCHAR_POSIX_ALNUM) || character == '_')
                continue;
            if (length - 1 - wordStart >= 2)
                terms.push_back(termOf(between(wordStart, length - 1), true));
            wordStart = length;
        }
        return terms;
    }

    NameIndex pieces_;
    std::unordered_map<size_t, int> numbers_; ///< By a 64-bit hash, which spares a string for each term.
};

/// Counts the terms of one message at a time.
class Tally {
public:
    explicit Tally(const Terms& terms) : terms_(terms), counts_(terms.isWord.size()) {}

    /// Calls `use(term, count)` for each distinct term.
    template <typename Use>
    void forEachTerm(const std::vector<int>& pieces, const Use& use) {
        for (const int piece : pieces)
            for (const int term : terms_.ofPiece[piece])
                ++counts_[term];
        for (const int piece : pieces)
            for (const int term : terms_.ofPiece[piece])
                if (const int count = std::exchange(counts_[term], 0); count > 0)
                    use(term, count);
    }

private:
    const Terms& terms_;
    std::vector<int> counts_;
};

/// The terms that are kept, commonest first, so that the weights which a model reads most lie together.
struct Columns {
    Columns(const Terms& terms, const std::vector<int>& messageCounts, size_t corpusSize)
        : ofTerm(messageCounts.size(), -1) {
        std::vector<int> kept;
        for (int term = 0; term < std::ssize(messageCounts); ++term)
            if (terms.isWord[term] != 0 || messageCounts[term] >= 2)
                kept.push_back(term);
        std::ranges::stable_sort(kept, std::greater<>(), [&](int term) { return messageCounts[term]; });
        for (const int term : kept) {
            ofTerm[term] = static_cast<int>(isWord.size());
            isWord.push_back(terms.isWord[term]);
            inverseFrequency.push_back(1 + std::log(static_cast<float>(corpusSize + 1) /
                                                    static_cast<float>(std::max(messageCounts[term], 1) + 1)));
        }
    }

    std::vector<int> ofTerm;
    std::vector<uint8_t> isWord;
    std::vector<float> inverseFrequency;
};

/// Returns where the text of the row ends.
int fillRow(SparseMatrix& features, int64_t row, const std::vector<int>& pieces, const Columns& columns, Tally& tally) {
    const int first = features.outerIndexPtr()[row];
    int end = first;
    std::array<float, 2> squares{};
    tally.forEachTerm(pieces, [&](int term, int count) {
        const int column = columns.ofTerm[term];
        if (column < 0)
            return;
        const float weight =
            (count == 1 ? 1 : 1 + std::log(static_cast<float>(count))) * columns.inverseFrequency[column];
        squares[columns.isWord[column]] += weight * weight;
        features.innerIndexPtr()[end] = column;
        features.valuePtr()[end++] = weight;
    });
    const std::array scales{1 / std::sqrt(2 * squares[0]), 1 / std::sqrt(2 * squares[1])};
    for (int entry = first; entry < end; ++entry)
        features.valuePtr()[entry] *= scales[columns.isWord[features.innerIndexPtr()[entry]]];
    return end;
}

/// A matrix with room for rows of these lengths.
SparseMatrix withRowLengths(const std::vector<int>& lengths, int64_t columns) {
    const int64_t total = std::accumulate(lengths.begin(), lengths.end(), int64_t{0});
    if (total > std::numeric_limits<int>::max())
        throw InputError(Text::tr(
            "The messages hold too much text for the linear model. Switch off the linear model and the baselines."));
    SparseMatrix matrix(std::ssize(lengths), columns);
    matrix.resizeNonZeros(total);
    std::partial_sum(lengths.begin(), lengths.end(), matrix.outerIndexPtr() + 1);
    return matrix;
}

} // namespace

LinearFeatures::LinearFeatures(const Messages& messages, const Job& job, size_t fittedCount) {
    fittedCount = std::min(fittedCount, messages.size());
    const std::string stage = Text::tr("Counting character n-grams");
    Terms terms;
    std::vector<std::vector<int>> pieces;
    for (const Message& message : messages) {
        job.tick(stage, pieces.size(), messages.size());
        pieces.push_back(terms.piecesOf(message.text));
    }

    // A run that one message alone has is dropped, so that row is one shorter.
    std::vector<int> messageCounts(terms.isWord.size());
    std::vector<int> lastRow(terms.isWord.size());
    std::vector<int> lengths(messages.size());
    Tally tally(terms);
    for (int row = 0; std::cmp_less(row, fittedCount); ++row) {
        job.throwIfStopped();
        tally.forEachTerm(pieces[row], [&](int term, int) {
            ++messageCounts[term];
            ++lengths[row];
            lastRow[term] = row;
        });
    }
    const Columns columns(terms, messageCounts, fittedCount);
    for (size_t term = 0; term < lastRow.size(); ++term)
        lengths[lastRow[term]] -= columns.ofTerm[term] < 0 ? messageCounts[term] : 0;
    for (size_t row = fittedCount; row < messages.size(); ++row)
        tally.forEachTerm(pieces[row], [&](int term, int) { lengths[row] += columns.ofTerm[term] < 0 ? 0 : 1; });

    firstTimeColumn_ = static_cast<int>(columns.isWord.size());
    std::map<TimeBucket, int> timeColumns;
    for (size_t row = 0; row < messages.size(); ++row) {
        for (const TimeBucket bucket : timeBuckets(messages[row].time)) {
            timeColumns.try_emplace(bucket, firstTimeColumn_ + static_cast<int>(timeColumns.size()));
            ++lengths[row];
        }
    }

    withRowLengths(lengths, firstTimeColumn_ + std::ssize(timeColumns)).swap(matrix_);
    forEachInParallel(taskCount, job, stage, [&](int64_t task) {
        Tally own(terms);
        for (int64_t row = matrix_.rows() * task / taskCount; row < matrix_.rows() * (task + 1) / taskCount; ++row) {
            job.throwIfStopped();
            int entry = fillRow(matrix_, row, pieces[row], columns, own);
            for (const TimeBucket bucket : timeBuckets(messages[row].time))
                matrix_.innerIndexPtr()[entry++] = timeColumns.at(bucket);
        }
    });
}

const SparseMatrix& LinearFeatures::matrix(bool withTime) {
    const int* starts = matrix_.outerIndexPtr();
    for (int64_t row = 0; row < matrix_.rows(); ++row)
        for (int entry = starts[row + 1] - 1;
             entry >= starts[row] && matrix_.innerIndexPtr()[entry] >= firstTimeColumn_; --entry)
            matrix_.valuePtr()[entry] = withTime ? timeWeight : 0;
    return matrix_;
}

} // namespace mps
