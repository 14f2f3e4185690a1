#include "core/spectral/projection.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/text.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <ranges>
#include <span>
#include <unordered_map>
#include <utility>

namespace mps {
namespace {

constexpr int rowsAtOnce = 4096;
/// A piece of a product has its own sums, which must cost little beside its entries.
constexpr int64_t entriesPerSum = 8;
constexpr int64_t piecesAtMost = 16;

bool areEqual(const Factor& one, const Factor& other) {
    return one.rows() == other.rows() && one.cols() == other.cols() && one.nonZeros() == other.nonZeros() &&
           std::equal(one.outerIndexPtr(), one.outerIndexPtr() + one.rows(), other.outerIndexPtr()) &&
           std::equal(one.innerIndexPtr(), one.innerIndexPtr() + one.nonZeros(), other.innerIndexPtr()) &&
           (one.coeffs() == other.coeffs()).all();
}

/// In FFᵀ, a middle node with a single link adds only to the diagonal, which A leaves out. Most pairs of words are such
/// nodes, and without them more rows are twins.
void dropLoneMiddleNodes(std::vector<Factor>& factors) {
    if (factors.size() != 2 || !areEqual(factors[0], factors[1].transpose()))
        return;
    FactorRows rows;
    for (int middle = 0; middle < factors[1].rows(); ++middle) {
        Entries entries;
        for (Factor::InnerIterator link(factors[1], middle); link; ++link)
            entries.emplace_back(link.index(), link.value());
        if (entries.size() > 1)
            rows.addRow(std::move(entries));
    }
    factors[1] = rows.finish(factors[1].cols());
    factors[0] = factors[1].transpose();
}

/// It does not depend on their order.
uint64_t hashOf(const Entries& entries) {
    uint64_t sum = 0;
    for (const auto& [node, weight] : entries)
        sum += Random(Random(node).next() ^ std::bit_cast<uint64_t>(weight)).next();
    return sum;
}

/// FᵀF · values in one pass over F. Two products would read it twice, and jump about in a vector as long as it is high.
Eigen::VectorXd thereAndBack(const Factor& factor, const Eigen::VectorXd& values) {
    const int64_t pieces =
        std::clamp(static_cast<int64_t>(std::bit_floor<uint64_t>(factor.nonZeros() / (entriesPerSum * factor.cols()))),
                   int64_t{1}, piecesAtMost);
    const std::span starts(factor.outerIndexPtr(), factor.rows());
    const auto firstRowOf = [&](int64_t piece) {
        return std::ranges::lower_bound(starts, factor.nonZeros() * piece / pieces) - starts.begin();
    };
    Eigen::MatrixXd sums(factor.cols(), pieces);
    forEachInParallel(pieces, {}, {}, [&](int64_t piece) {
        double* own = sums.col(piece).setZero().data();
        for (int64_t row = firstRowOf(piece), end = firstRowOf(piece + 1); row < end; ++row) {
            double there = 0;
            for (Factor::InnerIterator link(factor, row); link; ++link)
                there += link.value() * values[link.index()];
            for (Factor::InnerIterator link(factor, row); link; ++link)
                own[link.index()] += link.value() * there;
        }
    });
    for (int64_t piece = 1; piece < pieces; ++piece)
        sums.col(0) += sums.col(piece);
    return sums.col(0);
}

/// Numbers nodes as they are met. A hash table would be slow for a giant component, and an array for many small ones.
class Numbering {
public:
    Numbering(Eigen::Index range, bool isDense) : dense_(isDense ? range : 0, -1) {}

    /// -1 until it is set.
    int& operator[](int node) { return dense_.empty() ? sparse_.try_emplace(node, -1).first->second : dense_[node]; }

private:
    std::vector<int> dense_;
    std::unordered_map<int, int> sparse_;
};

class DisjointSets {
public:
    explicit DisjointSets(size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    size_t find(size_t item) {
        while (parents_[item] != item)
            item = parents_[item] = parents_[parents_[item]];
        return item;
    }
    /// The lowest item of a set stands for it.
    void unite(size_t one, size_t other) {
        one = find(one);
        other = find(other);
        parents_[std::max(one, other)] = std::min(one, other);
    }

private:
    std::vector<size_t> parents_;
};

} // namespace

Projection::Projection(std::vector<Factor> factors, const Allowance& allowance, const Job& job)
    : factors_(std::move(factors)), diagonal_(factors_.front().rows()), signatures_(size()) {
    dropLoneMiddleNodes(factors_);
    // A node's diagonal entry is where the walks from the two ends meet.
    const size_t half = factors_.size() / 2;
    std::vector<Factor> reversed(factors_.size() - half);
    std::vector<const Factor*> left;
    std::vector<const Factor*> right;
    for (size_t step = 0; step < reversed.size(); ++step) {
        reversed[step] = factors_[factors_.size() - 1 - step].transpose();
        isSymmetric_ = isSymmetric_ && areEqual(factors_[step], reversed[step]);
        right.push_back(&reversed[step]);
        if (step < half)
            left.push_back(&factors_[step]);
    }
    const bool areHalvesAlike = isSymmetric_ && left.size() == right.size();
    allowance.require(0, RowExpander::operations(right) + (areHalvesAlike ? 0 : RowExpander::operations(left)));
    forEachInParallel((size() + rowsAtOnce - 1) / rowsAtOnce, {{}, job.stop}, {}, [&](int64_t block) {
        RowExpander out(left);
        RowExpander back(right);
        std::vector<double> reached(areHalvesAlike ? 0 : right.back()->cols());
        for (auto node = static_cast<int>(block * rowsAtOnce);
             node < std::min<int64_t>(size(), (block + 1) * rowsAtOnce); ++node) {
            job.throwIfStopped();
            const Entries none;
            const Entries& first = areHalvesAlike ? none : out.row(node);
            for (const auto& [middle, weight] : first)
                reached[middle] = weight;
            double sum = 0;
            const Entries& second = back.row(node);
            for (const auto& [middle, weight] : second)
                sum += weight * (areHalvesAlike ? weight : reached[middle]);
            for (const auto& entry : first)
                reached[entry.first] = 0;
            diagonal_[node] = sum;
            signatures_[node] = Random(hashOf(second)).next() + (isSymmetric_ ? 0 : hashOf(first));
        }
    });
}

Eigen::VectorXd Projection::walk(const Eigen::VectorXd& values) const {
    if (isSymmetric_ && factors_.size() == 2)
        return thereAndBack(factors_.back(), values);
    Eigen::VectorXd forward = values;
    for (const Factor& factor : factors_ | std::views::reverse)
        forward = factor * forward;
    if (isSymmetric_)
        return forward;
    Eigen::VectorXd backward = values;
    for (const Factor& factor : factors_)
        backward = factor.transpose() * backward;
    return (forward + backward) / 2;
}

// All that enters a node on a whole walk is joined to all that leaves it, so such nodes can stand for the links.
NodeGroups Projection::components() const {
    std::vector<std::vector<bool>> leadsOn(factors_.size() + 1);
    leadsOn.back().assign(size(), true);
    for (size_t layer = factors_.size(); layer-- > 0;) {
        leadsOn[layer].resize(factors_[layer].rows());
        for (int node = 0; node < factors_[layer].rows(); ++node)
            for (Factor::InnerIterator link(factors_[layer], node); link && !leadsOn[layer][node]; ++link)
                leadsOn[layer][node] = leadsOn[layer + 1][link.index()];
    }
    std::vector<size_t> firstOf{0};
    for (const Factor& factor : factors_)
        firstOf.push_back(firstOf.back() + factor.rows());
    DisjointSets sets(std::exchange(firstOf.back(), 0));
    std::vector<bool> isReached(size(), true);
    for (size_t layer = 0; layer < factors_.size(); ++layer) {
        std::vector<bool> next(factors_[layer].cols());
        for (int node = 0; node < factors_[layer].rows(); ++node) {
            for (Factor::InnerIterator link(factors_[layer], node); link && isReached[node]; ++link) {
                next[link.index()] = true;
                if (leadsOn[layer + 1][link.index()])
                    sets.unite(firstOf[layer] + node, firstOf[layer + 1] + link.index());
            }
        }
        isReached = std::move(next);
    }
    NodeGroups groups(size());
    for (int node = 0; node < size(); ++node)
        groups[sets.find(node)].push_back(node);
    std::erase(groups, std::vector<int>());
    std::ranges::stable_sort(groups, std::greater<>(), &std::vector<int>::size);
    return groups;
}

std::vector<int> Projection::twinClasses() const {
    std::unordered_map<uint64_t, int> firstWith;
    std::vector<int> classes(size());
    for (int node = 0; node < size(); ++node)
        classes[node] = firstWith.try_emplace(signatures_[node], node).first->second;
    return classes;
}

Projection Projection::among(const std::vector<int>& nodes) const {
    Projection part;
    part.isSymmetric_ = isSymmetric_;
    part.diagonal_ = diagonal_(nodes);
    for (const int node : nodes)
        part.signatures_.push_back(signatures_[node]);
    std::vector<int> layer = nodes;
    for (const Factor& factor : factors_) {
        const bool isLast = &factor == &factors_.back();
        std::vector<int> next = isLast ? nodes : std::vector<int>();
        Numbering numberOf(factor.cols(), std::ssize(nodes) > size() / 100);
        for (int place = 0; place < std::ssize(next); ++place)
            numberOf[next[place]] = place;
        FactorRows rows;
        for (const int node : layer) {
            Entries entries;
            for (Factor::InnerIterator link(factor, node); link; ++link) {
                int& number = numberOf[link.index()];
                if (!isLast && number < 0) {
                    number = static_cast<int>(next.size());
                    next.push_back(link.index());
                }
                if (number >= 0)
                    entries.emplace_back(number, link.value());
            }
            rows.addRow(std::move(entries));
        }
        part.factors_.push_back(rows.finish(std::ssize(next)));
        layer = std::move(next);
    }
    return part;
}

} // namespace mps
