#include "core/spectral/factor.h"

#include "core/base/text.h"

#include <algorithm>
#include <span>

namespace mps {

void Allowance::require(double neededEntries, double neededOperations) const {
    if (neededEntries > entries || neededOperations > operations)
        throw TooLarge(Text::tr("it has too many instances to count"));
}

void FactorRows::addRow(Entries entries) {
    std::ranges::sort(entries);
    for (const auto& [column, value] : entries) {
        columns_.push_back(column);
        values_.push_back(value);
    }
    starts_.push_back(static_cast<int>(values_.size()));
}

Factor FactorRows::finish(Eigen::Index columns) const {
    Factor factor(std::ssize(starts_) - 1, columns);
    factor.resizeNonZeros(std::ssize(values_));
    std::ranges::copy(starts_, factor.outerIndexPtr());
    std::ranges::copy(columns_, factor.innerIndexPtr());
    std::ranges::copy(values_, factor.valuePtr());
    return factor;
}

RowExpander::RowExpander(std::vector<const Factor*> factors) : factors_(std::move(factors)) {
    for (const Factor* factor : factors_)
        placeOf_.resize(std::max<size_t>(placeOf_.size(), factor->cols()), -1);
}

const Entries& RowExpander::row(int number) {
    row_.assign(1, {number, 1});
    for (const Factor* factor : factors_) {
        next_.clear();
        for (const auto& [node, weight] : row_) {
            for (Factor::InnerIterator link(*factor, node); link; ++link) {
                int& place = placeOf_[link.index()];
                if (place < 0) {
                    place = static_cast<int>(next_.size());
                    next_.emplace_back(link.index(), 0);
                }
                next_[place].second += weight * link.value();
            }
        }
        for (const auto& entry : next_)
            placeOf_[entry.first] = -1;
        row_.swap(next_);
    }
    return row_;
}

double RowExpander::operations(const std::vector<const Factor*>& factors) {
    if (factors.empty())
        return 0;
    const auto rows = static_cast<double>(factors.front()->rows());
    std::vector<double> visits(factors.front()->rows(), 1);
    double total = 0;
    for (const Factor* factor : factors) {
        std::vector<double> next(factor->cols());
        for (int node = 0; node < factor->rows(); ++node) {
            for (Factor::InnerIterator link(*factor, node); link; ++link) {
                total += visits[node];
                next[link.index()] = std::min(rows, next[link.index()] + visits[node]);
            }
        }
        visits = std::move(next);
    }
    return total;
}

} // namespace mps
