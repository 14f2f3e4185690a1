#include "core/lts/search/stack.h"

#include "core/compute/dense_product.h"

#include <Eigen/Cholesky>

#include <numbers>

namespace mps {

Stack::Stack(const DenseMatrix& targets, const std::vector<const DenseMatrix*>& predictions, std::vector<int> hops)
    : hops_(std::move(hops)), rows_(static_cast<double>(targets.rows())) {
    DenseMatrix all(predictions.size() + 1, targets.size());
    for (Eigen::Index place = 0; place < all.rows(); ++place) {
        const DenseMatrix& own = place < std::ssize(predictions) ? *predictions[place] : targets;
        std::copy_n(own.data(), own.size(), all.row(place).data());
    }
    products_ = productsOfRows(all).cast<double>();
    products_ /= std::max(products_(all.rows() - 1, all.rows() - 1), 1e-30);
}

// A prediction that leaves its own row out leans away from that row's label, so a negative weight would read it.
double Stack::lossRemovedBy(std::vector<int> set) const {
    while (!set.empty()) {
        Eigen::MatrixXd gram = products_(set, set);
        gram.diagonal().array() += 1e-5; // Above the rounding error of the products.
        const Eigen::VectorXd withTargets = products_(set, products_.cols() - 1);
        const Eigen::VectorXd weights = gram.ldlt().solve(withTargets);
        Eigen::Index least = 0;
        if (weights.minCoeff(&least) >= 0)
            return std::min(weights.dot(withTargets), 1.0);
        set.erase(set.begin() + least);
    }
    return 0;
}

double Stack::gainOf(int place, std::vector<int> beside) const {
    const double before = lossRemovedBy(beside);
    beside.push_back(place);
    return std::max(lossRemovedBy(std::move(beside)) - before, 0.0);
}

void Stack::chooseGreedily(std::vector<int>& set, std::vector<int>& pool, size_t most) const {
    while (set.size() < most && !pool.empty()) {
        std::vector<double> gains;
        gains.reserve(pool.size());
        const double lossOfRow = std::max(1 - lossRemovedBy(set), 0.01) / rows_;
        // The extended Bayesian information criterion, as if each hop doubled the paths to choose from.
        for (const int place : pool)
            gains.push_back(gainOf(place, set) * preferenceFor(hops_[place]) -
                            lossOfRow * (std::log(rows_) + 2 * std::numbers::ln2 * hops_[place]));
        const auto best = std::ranges::max_element(gains);
        if (*best <= 0)
            return;
        const auto chosen = pool.begin() + (best - gains.begin());
        set.push_back(*chosen);
        pool.erase(chosen);
    }
}

} // namespace mps
