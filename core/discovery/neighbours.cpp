#include "core/discovery/neighbours.h"

#include "core/base/parallel.h"
#include "core/base/text.h"

#include <algorithm>
#include <span>
#include <utility>

namespace mps {
namespace {

constexpr int rowsAtOnce = 2048;
/// So many times the neighbours wanted are scored in full.
constexpr size_t surplus = 3;
constexpr float leastSimilarity = 1e-3F;

using Scored = std::vector<std::pair<float, int>>;

void keepBest(Scored& scored, size_t count) {
    if (scored.size() <= count)
        return;
    std::ranges::nth_element(scored, scored.begin() + static_cast<int64_t>(count), std::greater<>());
    scored.resize(count);
}

class Searcher {
public:
    Searcher(const SparseMatrix& rows, const SparseMatrix& index, const NeighbourSearch& search)
        : rows_(rows), index_(index), search_(search), sums_(rows.rows()), own_(rows.cols()) {}

    Scored neighboursOf(int row) {
        Scored scored = candidatesOf(row);
        keepBest(scored, surplus * search_.count);
        for (SparseMatrix::InnerIterator entry(rows_, row); entry; ++entry)
            own_[entry.index()] = entry.value();
        for (auto& [similarity, other] : scored) {
            float cosine = 0;
            for (SparseMatrix::InnerIterator entry(rows_, other); entry; ++entry)
                cosine += own_[entry.index()] * entry.value();
            similarity = cosine * search_.affinity(row, other);
        }
        for (SparseMatrix::InnerIterator entry(rows_, row); entry; ++entry)
            own_[entry.index()] = 0;
        std::erase_if(scored, [](const auto& entry) { return entry.first < leastSimilarity; });
        keepBest(scored, search_.count);
        return {scored.begin(), scored.end()};
    }

private:
    Scored candidatesOf(int row) {
        Scored scored;
        const int* holders = index_.innerIndexPtr();
        for (SparseMatrix::InnerIterator entry(rows_, row); entry; ++entry) {
            const int64_t first = index_.outerIndexPtr()[entry.index()];
            const int64_t end = index_.outerIndexPtr()[entry.index() + 1];
            const int64_t width = 2 * search_.window + 1;
            const int64_t own = std::lower_bound(holders + first, holders + end, row) - holders;
            const int64_t start = std::max(first, std::min(own - search_.window, end - width));
            for (int64_t place = start; place < std::min(end, start + width); ++place) {
                if (place == own)
                    continue;
                if (sums_[holders[place]] == 0)
                    scored.emplace_back(0, holders[place]);
                sums_[holders[place]] += entry.value() * index_.valuePtr()[place];
            }
        }
        for (auto& [similarity, other] : scored)
            similarity = std::exchange(sums_[other], 0) * search_.affinity(row, other);
        return scored;
    }

    const SparseMatrix& rows_;
    const SparseMatrix& index_;
    const NeighbourSearch& search_;
    std::vector<float> sums_;
    std::vector<float> own_;
};

} // namespace

SparseMatrix nearestNeighbours(const SparseMatrix& rows, const NeighbourSearch& search, const Job& job) {
    const SparseMatrix index = rows.transpose();
    const auto count = static_cast<int>(rows.rows());
    std::vector<Scored> found(count);
    forEachInParallel((count + rowsAtOnce - 1) / rowsAtOnce, job, Text::tr("Finding similar messages"),
                      [&](int64_t block) {
                          Searcher searcher(rows, index, search);
                          for (auto row = static_cast<int>(block * rowsAtOnce);
                               row < std::min<int64_t>(count, (block + 1) * rowsAtOnce); ++row)
                              found[row] = searcher.neighboursOf(row);
                      });
    SparseRows links;
    for (const Scored& neighbours : found) {
        for (const auto& [similarity, other] : neighbours)
            links.add(other, similarity);
        links.endRow();
    }
    return links.finish(count);
}

} // namespace mps
