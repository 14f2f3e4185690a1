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

bool areEqual(const Factor& one, const Factor& other) {
    return one.rows() == other.rows() && one.cols() == other.cols() && one.nonZeros() == other.nonZeros() &&
           std::equal(one.outerIndexPtr(), one.outerIndexPtr() + one.rows(), other.outerIndexPtr()) &&
           std::equal(one.innerIndexPtr(), one.innerIndexPtr() + one.nonZeros(), other.innerIndexPtr()) &&
           (one.coeffs() == other.coeffs()).all();
}

/// It does not depend on their order.
uint64_t hashOf(const Entries& entries) {
    uint64_t sum = 0;
    for (const auto& [node, weight] : entries)
        sum += Random(Random(node).next() ^ std::bit_cast<uint64_t>(weight)).next();
    return sum;
}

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
        std::unordered_map<int, int> numberOf;
        for (const int node : next)
            numberOf.emplace(node, numberOf.size());
        FactorRows rows;
        for (const int node : layer) {
            Entries entries;
            for (Factor::InnerIterator link(factor, node); link; ++link) {
                if (!isLast && numberOf.try_emplace(link.index(), next.size()).second)
                    next.push_back(link.index());
                if (const auto found = numberOf.find(link.index()); found != numberOf.end())
                    entries.emplace_back(found->second, link.value());
            }
            rows.addRow(std::move(entries));
        }
        part.factors_.push_back(rows.finish(std::ssize(next)));
        layer = std::move(next);
    }
    return part;
}

} // namespace mps
