#include "core/inspection/distinctive.h"

#include <algorithm>
#include <cmath>

namespace mps {
namespace {

double logLikelihood(double hits, double tries) {
    const auto term = [&](double count) { return count > 0 ? count * std::log(count / tries) : 0; };
    return term(hits) + term(tries - hits);
}

/// The places of the greatest positive values.
std::vector<int> greatest(const std::vector<double>& values, size_t count) {
    std::vector<int> order;
    for (int place = 0; place < std::ssize(values); ++place)
        if (values[place] > 0)
            order.push_back(place);
    const auto end = order.begin() + static_cast<int64_t>(std::min(count, order.size()));
    std::ranges::partial_sort(order, end, {}, [&](int place) { return std::pair(-values[place], place); });
    return {order.begin(), end};
}

} // namespace

std::vector<int> rowsOfEachColumn(const SparseMatrix& links) {
    std::vector<int> overall(links.cols());
    for (const int column : std::span(links.innerIndexPtr(), links.nonZeros()))
        ++overall[column];
    return overall;
}

std::vector<Distinctive> distinctiveColumns(const SparseMatrix& links, const std::vector<int>& group, size_t count) {
    return distinctiveColumns(links, rowsOfEachColumn(links), group, count);
}

std::vector<Distinctive> distinctiveColumns(const SparseMatrix& links, const std::vector<int>& overall,
                                            const std::vector<int>& group, size_t count) {
    std::vector<int> inside(links.cols());
    for (const int row : group)
        for (SparseMatrix::InnerIterator link(links, row); link; ++link)
            ++inside[link.col()];
    const auto own = static_cast<double>(group.size());
    const auto all = static_cast<double>(links.rows());
    std::vector<double> evidence(inside.size());
    for (size_t column = 0; column < inside.size(); ++column)
        if (inside[column] * all > overall[column] * own && (inside[column] > 1 || own < 10))
            evidence[column] = logLikelihood(inside[column], own) +
                               logLikelihood(overall[column] - inside[column], all - own) -
                               logLikelihood(overall[column], all);
    std::vector<Distinctive> found;
    for (const int column : greatest(evidence, count))
        found.push_back({column, inside[column]});
    return found;
}

std::vector<std::pair<int, double>> likeliestEnds(const std::vector<const SparseMatrix*>& hops, int start, int leftOut,
                                                  size_t count) {
    std::vector<double> chances(start + 1);
    chances[start] = 1;
    for (const SparseMatrix* links : hops) {
        std::vector<double> next(links->cols());
        for (int node = 0; node < std::ssize(chances); ++node) {
            if (chances[node] == 0)
                continue;
            const double each = chances[node] / links->row(node).sum();
            for (SparseMatrix::InnerIterator link(*links, node); link; ++link)
                next[link.col()] += each * link.value();
        }
        chances = std::move(next);
    }
    if (leftOut >= 0 && leftOut < std::ssize(chances))
        chances[leftOut] = 0;
    std::vector<std::pair<int, double>> ends;
    for (const int node : greatest(chances, count))
        ends.emplace_back(node, chances[node]);
    return ends;
}

} // namespace mps
