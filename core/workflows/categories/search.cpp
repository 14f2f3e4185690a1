#include "core/workflows/categories/search.h"

#include "core/data/scheme.h"
#include "core/features/meanings.h"

#include <QRegularExpression>

namespace mps {
namespace {

constexpr float bonusOfExact = 0.3F;
/// So many messages outside the sample, those whose words promise most, are read by the encoder.
constexpr size_t readAtMost = 48;

/// Brings the best to the front, with one copy of each text.
void keepBest(std::vector<Hit>& hits, size_t count, const MessageIndex& index) {
    std::vector<bool> isSeen(index.firstCopy.size());
    std::erase_if(hits, [&](const Hit& hit) {
        const bool isCopy = isSeen[index.firstCopy[hit.row]];
        isSeen[index.firstCopy[hit.row]] = true;
        return isCopy;
    });
    const auto end = hits.begin() + static_cast<int64_t>(std::min(count, hits.size()));
    std::ranges::partial_sort(hits.begin(), end, hits.end(), std::greater<>(), &Hit::score);
    hits.erase(end, hits.end());
}

void scoreHits(std::vector<Hit>& hits, const MessageIndex& index, const std::string& text, const Job& job) {
    const MixedRows query = index.featuresOf(std::vector{text}, job);
    std::vector<int> rows(hits.size());
    std::ranges::transform(hits, rows.begin(), &Hit::row);
    const DenseMatrix scores = index.spread(relevanceTo(query, index.sample, {}), rows, job);
    std::vector<Hit> unread;
    for (int place = 0; Hit& hit : hits) {
        hit.score = scores(place++) + (hit.isExact ? bonusOfExact : 0);
        if (index.placeOfRow[hit.row] < 0)
            unread.push_back(hit);
    }
    keepBest(unread, readAtMost, index);
    if (unread.empty())
        return;
    rows.resize(unread.size());
    std::ranges::transform(unread, rows.begin(), &Hit::row);
    const DenseMatrix better =
        relevanceTo(query, index.sample, index.featuresOf(rows, job)).bottomRows(std::ssize(rows));
    for (int place = 0; const int row : rows) {
        Hit& hit = *std::ranges::lower_bound(hits, row, {}, &Hit::row);
        hit.score = better(place++) + (hit.isExact ? bonusOfExact : 0);
    }
}

} // namespace

std::vector<Hit> searchMessages(const MessageIndex* index, RowSearch& exact, const RowQuery& query, size_t count,
                                const Job& job) {
    RowQuery strict = query;
    strict.words = index ? exactPartOf(query.words) : query.words;
    std::vector<int> rows = exact.find(strict, job);
    std::ranges::sort(rows);
    std::vector<Hit> hits(rows.size());
    std::ranges::transform(rows, hits.begin(), [](int row) { return Hit{row, 1, true}; });
    static const QRegularExpression marks(QStringLiteral("[\"“”#]"));
    const std::string text = nameAsText(textToEncode(QString::fromStdString(query.words).remove(marks).toStdString()));
    if (!index || text.empty() || hits.empty())
        return hits;

    const std::vector<int> whole =
        exact.find({.words = query.words, .among = std::make_shared<const std::vector<int>>(std::move(rows))}, job);
    for (auto next = whole.begin(); Hit& hit : hits) {
        hit.isExact = next != whole.end() && *next == hit.row;
        next += hit.isExact ? 1 : 0;
    }
    scoreHits(hits, *index, text, job);

    std::vector<Hit> near;
    std::ranges::remove_copy(hits, std::back_inserter(near), true, &Hit::isExact);
    keepBest(near, count, *index);
    std::erase_if(hits, [](const Hit& hit) { return !hit.isExact; });
    std::vector<bool> isSeen(index->firstCopy.size());
    for (Hit& hit : hits) {
        hit.score -= isSeen[index->firstCopy[hit.row]] ? 2 : 0;
        isSeen[index->firstCopy[hit.row]] = true;
    }
    std::ranges::copy_if(near, std::back_inserter(hits),
                         [&](const Hit& hit) { return !isSeen[index->firstCopy[hit.row]]; });
    std::ranges::stable_sort(hits, std::greater<>(), &Hit::score);
    return hits;
}

std::string queryLike(std::string_view message) {
    static const QRegularExpression marks(QStringLiteral("[\"“”#@]"));
    return QString::fromStdString(textToEncode(message)).remove(marks).left(400).toStdString();
}

} // namespace mps
