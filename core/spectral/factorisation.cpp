#include "core/spectral/factorisation.h"

#include "core/base/text.h"

#include <algorithm>
#include <span>
#include <utility>

namespace mps {
namespace {

Factor linksOf(const Graph& graph, int relation) {
    if ((graph.adjacency(relation).coeffs() < 0).any())
        throw InputError(Text::tr("The relation {0} has negative weights, and a spectrum needs positive ones.")
                             .with(quotedExcerpt(graph.schema().relations[relation].name)));
    return graph.adjacency(relation).cast<double>().pruned(0.0);
}

/// A branch as UVᵀ, and how often the stage has it.
struct Halves {
    Factor left;
    Factor right;
    int copies = 1;
};

class Fork {
public:
    Fork(const Graph& graph, const Stage& stage, const Allowance& allowance, const Job& job)
        : allowance_(allowance), job_(job) {
        for (auto branch = stage.begin(); branch != stage.end(); branch += branches_.back().copies) {
            std::vector<Factor> forward;
            std::vector<Factor> backward;
            for (const int relation : *branch) {
                if (2 * forward.size() < branch->size())
                    forward.push_back(linksOf(graph, relation));
                else
                    backward.insert(backward.begin(), linksOf(graph, relation).transpose());
            }
            branches_.push_back({product(forward, forward.front().rows()),
                                 product(backward, graph.adjacency(branch->back()).cols()),
                                 static_cast<int>(std::ranges::count(stage, *branch))});
        }
    }

    [[nodiscard]] std::vector<Factor> factors() const {
        double formedEntries =
            static_cast<double>(branches_.front().left.rows()) * static_cast<double>(branches_.front().right.rows());
        double operations = 0;
        for (const Halves& branch : branches_) {
            const Factor back = branch.right.transpose();
            const double own = RowExpander::operations({&branch.left, &back});
            formedEntries = std::min(formedEntries, own);
            operations += own;
        }
        const double tuples = tupleCount(&Halves::left) + tupleCount(&Halves::right);
        if (tuples <= std::min(formedEntries, allowance_.entries))
            return ofTuples();
        allowance_.require(0, operations);
        return {formed()};
    }

private:
    /// The identity where there are no factors.
    [[nodiscard]] Factor product(const std::vector<Factor>& factors, Eigen::Index rowCount) const {
        std::vector<const Factor*> chain;
        std::ranges::transform(factors, std::back_inserter(chain), [](const Factor& factor) { return &factor; });
        allowance_.require(0, RowExpander::operations(chain));
        RowExpander expander(chain);
        FactorRows rows;
        for (int row = 0; row < rowCount; ++row) {
            job_.throwIfStopped();
            rows.addRow(expander.row(row));
            allowance_.require(rows.entryCount(), 0);
        }
        return rows.finish(factors.empty() ? rowCount : factors.back().cols());
    }

    /// The most entries that one side has at any step of ofTuples().
    [[nodiscard]] double tupleCount(Factor Halves::* side) const {
        double total = 0;
        for (int row = 0; row < (branches_.front().*side).rows(); ++row) {
            double tuples = 1;
            double most = 0;
            for (const Halves& branch : branches_)
                for (int taken = 0; taken < branch.copies; ++taken)
                    most = std::max(most, tuples *= static_cast<double>((branch.*side).row(row).nonZeros() - taken) /
                                                    (taken + 1));
            total += most;
        }
        return total;
    }

    [[nodiscard]] std::vector<Factor> ofTuples() const {
        Halves joined = branches_.front();
        std::vector<int64_t> keys;
        for (const Halves& branch : branches_) {
            const int64_t width = branch.left.cols();
            for (int copy = &branch == branches_.data() ? 1 : 0; copy < branch.copies; ++copy) {
                // A key ends in the tuple's last middle node, past which a copy of the branch must go on.
                const std::vector<int64_t> earlier = std::exchange(keys, {});
                const auto forEachTuple = [&](Factor Halves::* side, int row, const auto& use) {
                    job_.throwIfStopped();
                    for (Factor::InnerIterator one(joined.*side, row); one; ++one) {
                        const int64_t last = copy == 0         ? -1
                                             : earlier.empty() ? one.index()
                                                               : earlier[one.index()] % width;
                        for (Factor::InnerIterator other(branch.*side, row); other; ++other)
                            if (other.index() > last)
                                use(one.index() * width + other.index(), one.value() * other.value());
                    }
                };
                for (int row = 0; row < joined.left.rows(); ++row)
                    forEachTuple(&Halves::left, row, [&](int64_t key, double) { keys.push_back(key); });
                std::ranges::sort(keys);
                keys.erase(std::ranges::unique(keys).begin(), keys.end());
                for (const auto side : {&Halves::left, &Halves::right}) {
                    FactorRows rows;
                    for (int row = 0; row < (joined.*side).rows(); ++row) {
                        Entries entries;
                        forEachTuple(side, row, [&](int64_t key, double value) {
                            if (const auto found = std::ranges::lower_bound(keys, key);
                                found != keys.end() && *found == key)
                                entries.emplace_back(found - keys.begin(), value);
                        });
                        rows.addRow(std::move(entries));
                    }
                    joined.*side = rows.finish(std::ssize(keys));
                }
            }
        }
        return {joined.left, joined.right.transpose()};
    }

    /// Copies of a branch give the elementary symmetric polynomial of the weights through each middle node.
    static Entries rowOf(const Halves& branch, const Factor& back, int row, std::vector<double>& sums) {
        Entries reached;
        for (Factor::InnerIterator out(branch.left, row); out; ++out) {
            for (Factor::InnerIterator in(back, out.index()); in; ++in) {
                double* own = &sums[static_cast<size_t>(in.index()) * branch.copies];
                const double weight = out.value() * in.value();
                if (own[0] == 0)
                    reached.emplace_back(in.index(), 0);
                for (int order = branch.copies - 1; order > 0; --order)
                    own[order] += own[order - 1] * weight;
                own[0] += weight;
            }
        }
        for (auto& [node, value] : reached) {
            const std::span own(&sums[static_cast<size_t>(node) * branch.copies], branch.copies);
            value = own.back();
            std::ranges::fill(own, 0);
        }
        return reached;
    }

    [[nodiscard]] Factor formed() const {
        std::vector<Factor> backs;
        std::ranges::transform(branches_, std::back_inserter(backs),
                               [](const Halves& branch) { return Factor(branch.right.transpose()); });
        const Eigen::Index columns = backs.front().cols();
        std::vector<double> sums(columns * std::ranges::max(branches_, {}, &Halves::copies).copies);
        std::vector<double> other(columns);
        FactorRows rows;
        for (int row = 0; row < branches_.front().left.rows(); ++row) {
            job_.throwIfStopped();
            Entries entries = rowOf(branches_.front(), backs.front(), row, sums);
            for (size_t branch = 1; branch < branches_.size(); ++branch) {
                const Entries next = rowOf(branches_[branch], backs[branch], row, sums);
                for (const auto& [node, value] : next)
                    other[node] = value;
                for (auto& [node, value] : entries)
                    value *= other[node];
                for (const auto& entry : next)
                    other[entry.first] = 0;
            }
            std::erase_if(entries, [](const auto& entry) { return entry.second == 0; });
            rows.addRow(std::move(entries));
            allowance_.require(rows.entryCount(), 0);
        }
        return rows.finish(columns);
    }

    std::vector<Halves> branches_;
    const Allowance& allowance_;
    const Job& job_;
};

} // namespace

std::vector<Factor> factorsOf(const Graph& graph, const MetaGraph& metaGraph, const Allowance& allowance,
                              const Job& job) {
    std::vector<Factor> factors;
    for (const Stage& stage : metaGraph) {
        if (stage.size() == 1)
            factors.push_back(linksOf(graph, stage.front().front()));
        else
            std::ranges::move(Fork(graph, stage, allowance, job).factors(), std::back_inserter(factors));
    }
    return factors;
}

} // namespace mps
