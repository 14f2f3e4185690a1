#include "core/features/linear_features.h"

#include "core/base/name_index.h"
#include "core/base/parallel.h"
#include "core/data/folding.h"
#include "core/features/time_features.h"

#include <unicode/uchar.h>

#include <bit>

namespace mps {
namespace {

constexpr size_t shortestRun = 3;
constexpr size_t longestRun = 5;
constexpr float timeWeight = 0.3F;

/// The last bit of a term's key tells a word from a run of characters.
Key keyOfTerm(std::string_view text, bool isWord) {
    return static_cast<Key>((static_cast<uint64_t>(keyOf(text)) & ~uint64_t{1}) | (isWord ? 1U : 0U));
}

bool namesWord(Key key) {
    return key % 2 != 0;
}

void addTerms(std::string_view padded, std::vector<int32_t>& starts, Ragged<Key>& terms) {
    starts.assign(1, 0);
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
            terms.add(keyOfTerm(between(length - run, length), false));
        if ((character >= 'a' && character <= 'z') || u_hasBinaryProperty(character, UCHAR_POSIX_ALNUM) ||
            character == '_')
            continue;
        if (length - 1 - wordStart >= 2)
            terms.add(keyOfTerm(between(wordStart, length - 1), true));
        wordStart = length;
    }
    terms.endList();
}

/// Numbers keys from 0, in order of first appearance. They are hashes already.
class KeyIndex {
public:
    void prefetch(Key key) const { __builtin_prefetch(&slots_[startOf(key)]); }

    int add(Key key) {
        if (2 * keys.size() >= slots_.size()) {
            slots_.assign(2 * slots_.size(), {});
            for (int number = 0; number < std::ssize(keys); ++number)
                slotOf(keys[number]) = {keys[number], number};
        }
        Slot& slot = slotOf(key);
        if (slot.number < 0) {
            slot = {key, static_cast<int>(keys.size())};
            keys.push_back(key);
        }
        return slot.number;
    }

    std::vector<Key> keys;

private:
    struct Slot {
        Key key = 0;
        int number = -1;
    };

    [[nodiscard]] size_t startOf(Key key) const { return (static_cast<size_t>(key) >> 1U) & (slots_.size() - 1); }
    Slot& slotOf(Key key) {
        size_t place = startOf(key);
        while (slots_[place].number >= 0 && slots_[place].key != key)
            place = (place + 1) & (slots_.size() - 1);
        return slots_[place];
    }

    std::vector<Slot> slots_{1024};
};

} // namespace

/// Makes one row at a time.
class LinearFeatures::RowMaker {
public:
    explicit RowMaker(const LinearFeatures& features) : features_(&features) {}

    /// The distinct terms of a message, with their counts.
    RowSource::Row count(int row) {
        const std::span<const int> pieces = features_->pieces_[row];
        size_t total = 0;
        for (const int piece : pieces) {
            total += features_->terms_[piece].size();
            __builtin_prefetch(features_->terms_[piece].data());
        }
        // Repeats are found through a table that is small enough for the first cache.
        places_.assign(std::bit_ceil(4 * total + 2), -1);
        columns_.resize(std::max(columns_.size(), total + 4));
        values_.resize(columns_.size());
        const auto mask = static_cast<uint32_t>(places_.size() - 1);
        const int shift = std::countl_zero(mask);
        int size = 0;
        for (const int piece : pieces) {
            for (const int column : features_->terms_[piece]) {
                uint32_t slot = (column * 0x9E3779B1U) >> static_cast<uint32_t>(shift);
                while (places_[slot] >= 0 && columns_[places_[slot]] != column)
                    slot = (slot + 1) & mask;
                if (places_[slot] < 0) {
                    places_[slot] = size;
                    columns_[size] = column;
                    values_[size++] = 0;
                }
                ++values_[places_[slot]];
            }
        }
        return first(size);
    }

    RowSource::Row weigh(int row, bool withTime) {
        size_t size = count(row).columns.size();
        float ofWords = 0;
        float ofRuns = 0;
        for (size_t entry = 0; entry < size; ++entry) {
            const float weight =
                (values_[entry] == 1 ? 1 : 1 + std::log(values_[entry])) * features_->idf_[columns_[entry]];
            values_[entry] = weight;
            ofWords += weight < 0 ? weight * weight : 0;
            ofRuns += weight < 0 ? 0 : weight * weight;
        }
        const float wordScale = -1 / std::sqrt(2 * ofWords);
        const float runScale = ofRuns > 0 ? 1 / std::sqrt(2 * ofRuns) : 0;
        for (float& value : std::span(values_).first(size))
            value *= value < 0 ? wordScale : runScale;
        for (const int column : features_->buckets_[withTime ? features_->hours_[row] : 0]) {
            columns_[size] = column;
            values_[size++] = timeWeight;
        }
        return first(size);
    }

private:
    [[nodiscard]] RowSource::Row first(size_t size) const { return {{columns_.data(), size}, {values_.data(), size}}; }

    const LinearFeatures* features_;
    std::vector<int> places_;
    std::vector<int> columns_;
    std::vector<float> values_;
};

void LinearFeatures::cut(const Messages& messages, const Job& job) {
    const std::string stage = Text::tr("Counting character n-grams");
    NameIndex pieces;
    for (size_t row = 0; row < messages.size(); ++row) {
        job.tick(stage, row, messages.size());
        const std::string_view text = messages.text(row);
        for (size_t start = 0, end = 0; start < text.size(); start = ++end) {
            while (end < text.size() && text[end] != ' ' && text[end] != '\t' && text[end] != '\n')
                ++end;
            std::string_view piece = text.substr(start, end - start);
            if (piece.find(':') != std::string_view::npos)
                piece = piece.substr(0, std::min(piece.find("http://"), piece.find("https://")));
            if (!piece.empty())
                pieces_.add(pieces.add(piece));
        }
        pieces_.endList();
    }
    constexpr size_t piecesAtOnce = 1024;
    constexpr size_t ahead = 16;
    KeyIndex index;
    std::vector<int32_t> starts;
    for (std::span rest(pieces.names()); !rest.empty(); rest = rest.subspan(std::min(piecesAtOnce, rest.size()))) {
        job.throwIfStopped();
        Ragged<Key> keys;
        for (const std::string& piece : rest.first(std::min(piecesAtOnce, rest.size())))
            addTerms(' ' + fold(piece) + ' ', starts, keys);
        for (size_t piece = 0, done = 0; piece < keys.size(); ++piece) {
            for (const Key key : keys[piece]) {
                index.prefetch(keys.items[std::min(++done + ahead, keys.items.size() - 1)]);
                terms_.add(index.add(key));
            }
            terms_.endList();
        }
    }
    keys_ = std::move(index.keys);
}

void LinearFeatures::addTimes(const Messages& messages) {
    std::map<TimeBucket, int> columnOfBucket;
    std::unordered_map<double, int> listOfHour;
    buckets_.endList();
    hours_.resize(messages.size());
    for (size_t row = 0; row < messages.size(); ++row) {
        const std::optional<double> time = messages.time(row);
        if (!time)
            continue;
        const auto [entry, isNew] = listOfHour.try_emplace(std::floor(*time / 3600), static_cast<int>(buckets_.size()));
        hours_[row] = entry->second;
        if (!isNew)
            continue;
        for (const TimeBucket bucket : timeBuckets(time)) {
            if (columnOfBucket.try_emplace(bucket, static_cast<int>(keys_.size())).second)
                keys_.push_back(keyOfTerm(bucket.name(), false));
            buckets_.add(columnOfBucket[bucket]);
        }
        buckets_.endList();
    }
}

std::vector<int> LinearFeatures::countMessages(const Job& job) const {
    constexpr size_t parts = 4;
    const size_t stretch = pieces_.size() / parts + 1;
    Eigen::ArrayXXi counts = Eigen::ArrayXXi::Zero(std::ssize(keys_), parts);
    forEachStretch(pieces_.size(), stretch, job, Text::tr("Counting character n-grams"), [&](size_t first, size_t end) {
        RowMaker maker(*this);
        for (size_t row = first; row < end; ++row) {
            job.throwIfStopped();
            for (const int term : maker.count(static_cast<int>(row)).columns)
                ++counts(term, static_cast<Eigen::Index>(first / stretch));
        }
    });
    const Eigen::ArrayXi sums = counts.rowwise().sum();
    return {sums.begin(), sums.end()};
}

LinearFeatures::LinearFeatures(const Messages& messages, const Job& job) {
    cut(messages, job);
    const std::vector<int> counts = countMessages(job);
    // Commonest first, so that the weights which a model reads most lie together.
    std::vector<std::pair<int, int>> kept;
    for (int term = 0; term < std::ssize(keys_); ++term)
        if (namesWord(keys_[term]) || counts[term] >= 2)
            kept.emplace_back(-counts[term], term);
    std::ranges::sort(kept);
    std::vector<int> columnOfTerm(keys_.size(), -1);
    const std::vector<Key> all = std::exchange(keys_, {});
    for (const int term : kept | std::views::values) {
        columnOfTerm[term] = static_cast<int>(keys_.size());
        keys_.push_back(all[term]);
        const float idf = 1 + std::log(static_cast<float>(messages.size() + 1) / static_cast<float>(counts[term] + 1));
        idf_.push_back(namesWord(all[term]) ? -idf : idf);
    }
    Ragged<int> columns;
    columns.items.reserve(terms_.items.size());
    for (size_t piece = 0; piece < terms_.size(); ++piece) {
        for (const int term : terms_[piece])
            if (columnOfTerm[term] >= 0)
                columns.add(columnOfTerm[term]);
        columns.endList();
    }
    terms_ = std::move(columns);
    addTimes(messages);
    idf_.resize(keys_.size());
}

LinearFeatures::LinearFeatures(const Messages& messages, const KnownTerms& known, float idfOfUnknownWord,
                               const Job& job) {
    cut(messages, job);
    const size_t terms = keys_.size();
    addTimes(messages);
    idf_ = known(keys_);
    for (size_t term = 0; term < terms; ++term)
        if (namesWord(keys_[term]))
            idf_[term] = idf_[term] > 0 ? -idf_[term] : -idfOfUnknownWord;
}

float LinearFeatures::idfOfRareWord() const {
    return 1 + std::log(static_cast<float>(pieces_.size() + 1) / 2);
}

SparseMatrix LinearFeatures::matrix() const {
    constexpr size_t rowsAtOnce = 1024;
    const RowSource source = rows(false);
    std::vector<SparseMatrix> parts(source.rowCount / rowsAtOnce + 1);
    forEachStretch(source.rowCount, rowsAtOnce, {}, {}, [&](size_t first, size_t end) {
        const RowSource::Reader read = source.makeReader();
        SparseRows part;
        for (size_t row = first; row < end; ++row) {
            const RowSource::Row own = read(static_cast<int>(row));
            for (size_t entry = 0; entry < own.columns.size(); ++entry)
                part.add(own.columns[entry], own.values[entry]);
            part.endRow();
        }
        parts[first / rowsAtOnce] = part.finish(source.columnCount);
    });
    SparseRows all;
    for (const SparseMatrix& part : parts)
        all.append(part);
    return all.finish(source.columnCount);
}

RowSource LinearFeatures::rows(bool withTime) const {
    return {static_cast<int>(pieces_.size()), static_cast<int>(keys_.size()), [this, withTime] {
                return [maker = RowMaker(*this), withTime](int row) mutable { return maker.weigh(row, withTime); };
            }};
}

} // namespace mps
