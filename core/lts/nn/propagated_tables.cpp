#include "core/lts/nn/batched_tables.h"

namespace mps {
namespace {

/// Level 0 is the tables, one below another. Level n has a block of rows for each ending of n hops that a path has,
/// and is one sparse matrix times level n − 1. A whole path's block has a row for each target.
class PropagatedTables : public BatchedTables {
public:
    PropagatedTables(const NetworkContext& context, InputSource& inputs)
        : context_(context), layout_(context.layout()), candidates_(context.task.candidates), inputs_(inputs) {
        // Else each draw is planned anew, and only its own paths are propagated.
        if (layout_.propagatesAllAtOnce(candidates_))
            plan(candidates_);
    }

    Tensor gather(const std::vector<int>& paths, const Rows& rows) override {
        if (paths != paths_)
            choose(paths);
        if (!values_.defined())
            propagate();
        gathered_ = (rows.onDevice.unsqueeze(1) + firstRows_).view({-1});
        return values_.index_select(0, gathered_).view({std::ssize(rows.host), -1});
    }

    void learn(const Tensor& gradient, double, NamedTensors& gradients) override {
        const std::vector<Tensor> atLevels = std::exchange(values_, {})
                                                 .zero_()
                                                 .index_copy_(0, gathered_, gradient.view({gathered_.numel(), -1}))
                                                 .split_with_sizes(levelRows_);
        for (size_t level = back_.size(); level > 1; --level)
            atLevels[level - 1].add_(back_[level - 1] * atLevels[level]);
        const std::vector<Tensor> atTables =
            (back_.empty() ? atLevels[0] : (back_[0] * atLevels[1]).add_(atLevels[0])).split_with_sizes(tableRows_);
        for (size_t table = 0; table < tables_.size(); ++table)
            for (const int path : paths_)
                if (endType(layout_.schema, candidates_[path]) == endType(layout_.schema, tables_[table]))
                    gradients[inputs_.tableName(tables_[table])] = atTables[table];
    }

    void forget() override { values_.reset(); }

private:
    /// Of a block in its level.
    [[nodiscard]] int firstRowOf(const MetaPath& ending, int type) const { return blocks_.at({ending, type}); }

    void plan(const std::vector<MetaPath>& paths) {
        const Schema& schema = layout_.schema;
        blocks_.clear();
        tables_.clear();
        tableRows_.clear();
        levelRows_.clear();
        std::vector<SparseRows> hops;
        for (const auto& [ending, type] : layout_.learntEndings(paths)) {
            levelRows_.resize(ending.size() + 1);
            hops.resize(ending.size());
            blocks_[{ending, type}] = static_cast<int>(levelRows_.back());
            levelRows_.back() += schema.types[ending.empty() ? type : schema.relations[ending.front()].source].count;
            if (ending.empty()) {
                tables_.push_back(
                    *std::ranges::find(paths, type, [&](const MetaPath& path) { return endType(schema, path); }));
                tableRows_.push_back(schema.types[type].count);
            } else {
                hops.back().append(rowNormalised(context_.task.graph.adjacency(ending.front())),
                                   firstRowOf(afterFirstHop(ending), type));
            }
        }
        forth_.clear();
        back_.clear();
        for (size_t level = 0; level < hops.size(); ++level) {
            const SparseMatrix links = hops[level].finish(static_cast<int>(levelRows_[level]));
            forth_.emplace_back(links, context_.placement.device);
            back_.emplace_back(links.transpose(), context_.placement.device);
        }
        values_.reset();
    }

    void choose(const std::vector<int>& paths) {
        std::vector<MetaPath> chosen;
        std::ranges::transform(paths, std::back_inserter(chosen), [&](int path) { return candidates_[path]; });
        const auto isPlanned = [&](const MetaPath& path) {
            return blocks_.contains({path, endType(layout_.schema, path)});
        };
        if (!std::ranges::all_of(chosen, isPlanned))
            plan(chosen);
        std::vector<int64_t> firstRows;
        firstRows.reserve(chosen.size());
        for (const MetaPath& path : chosen)
            firstRows.push_back(std::reduce(levelRows_.begin(), levelRows_.begin() + std::ssize(path)) +
                                firstRowOf(path, endType(layout_.schema, path)));
        firstRows_ = upload<int64_t>(firstRows, context_.placement.device);
        paths_ = paths;
    }

    void propagate() {
        std::vector<Tensor> tables;
        tables.reserve(tables_.size());
        for (const MetaPath& path : tables_)
            tables.push_back(inputs_.table(path));
        std::vector levels{tables.size() == 1 ? tables.front() : at::cat(tables)};
        for (const SparseOperator& hop : forth_)
            levels.push_back(hop * levels.back());
        values_ = at::cat(levels);
    }

    NetworkContext context_;
    PathLayout layout_;
    const std::vector<MetaPath>& candidates_;
    InputSource& inputs_;

    std::map<PathEnding, int> blocks_;
    std::vector<MetaPath> tables_; ///< For each table, a path that ends there.
    std::vector<int64_t> tableRows_;
    std::vector<int64_t> levelRows_;
    std::vector<SparseOperator> forth_; ///< From each level to the next.
    std::vector<SparseOperator> back_;

    Tensor values_; ///< All levels. Undefined once the tables have changed.
    std::vector<int> paths_;
    Tensor firstRows_; ///< Of their blocks.
    Tensor gathered_;
};

} // namespace

std::unique_ptr<BatchedTables> propagatedTables(const NetworkContext& context, InputSource& inputs) {
    return std::make_unique<PropagatedTables>(context, inputs);
}

} // namespace mps
