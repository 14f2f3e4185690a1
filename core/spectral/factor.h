#pragma once

#include "core/base/errors.h"

#include <Eigen/SparseCore>

#include <vector>

namespace mps {

/// One of the sparse matrices whose product counts the instances of a meta-graph.
using Factor = Eigen::SparseMatrix<double, Eigen::RowMajor, int>;
using Entries = std::vector<std::pair<int, double>>;

class TooLarge : public InputError {
public:
    using InputError::InputError;
};

/// What one meta-graph may cost.
struct Allowance {
    double entries = 1e8;
    double operations = 1e11;

    /// Throws TooLarge.
    void require(double neededEntries, double neededOperations) const;
};

class FactorRows {
public:
    /// The columns are distinct, in any order.
    void addRow(Entries entries);
    [[nodiscard]] double entryCount() const { return static_cast<double>(values_.size()); }
    [[nodiscard]] Factor finish(Eigen::Index columns) const;

private:
    std::vector<int> starts_{0};
    std::vector<int> columns_;
    std::vector<double> values_;
};

/// Single rows of a product of factors, which is never formed.
class RowExpander {
public:
    explicit RowExpander(std::vector<const Factor*> factors);
    /// In no order. It holds until the next call.
    const Entries& row(int number);

    /// At most this many multiplications expand every row.
    static double operations(const std::vector<const Factor*>& factors);

private:
    std::vector<const Factor*> factors_;
    std::vector<int> placeOf_;
    Entries row_;
    Entries next_;
};

} // namespace mps
