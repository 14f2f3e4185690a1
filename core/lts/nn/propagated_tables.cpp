#include "core/lts/nn/batched_tables.h"

#include <ranges>

namespace mps {
namespace {

/// The last hops of a path, and the type where they end.
struct Ending {
    MetaPath hops;
    int type = 0;

    [[nodiscard]] Ending shorter() const { return {afterFirstHop(hops), type}; }
    /// Shorter ones come first.
    bool operator<(const Ending& other) const {
        return std::forward_as_tuple(hops.size(), hops, type) <
               std::forward_as_tuple(other.hops.size(), other.hops, other.type);
    }
};

using Blocks = std::map<Ending, DeviceRows>;

/// A table is propagated along each ending of the paths in use, into a block of rows that all paths with that ending
/// share. A path's first hop is taken for the rows of the batch alone.
class PropagatedTables : public BatchedTables {
public:
    PropagatedTables(const NetworkContext& context, InputSource& inputs)
        : context_(context), schema_(context.schema()), candidates_(context.task.candidates), inputs_(inputs) {}

    std::vector<RowTerm> termsOf(const std::vector<int>& paths, RowSums& sums) override {
        Blocks missing = endingsOf(paths);
        std::erase_if(missing, [&](const auto& block) { return values_.contains(block.first); });
        for (const int path : paths)
            values_[{{}, endType(schema_, candidates_[path])}] = DeviceRows(inputs_.table(candidates_[path]));
        if (!missing.empty())
            memory_.push_back(allocate(missing));
        size_t hops = 0;
        for (const auto& [ending, block] : missing) {
            if (std::exchange(hops, ending.hops.size()) != ending.hops.size())
                sums.nextStage();
            sums.add({block, {termOf(ending)}});
            values_[ending] = block;
        }
        sums.nextStage();
        std::vector<RowTerm> terms;
        std::ranges::transform(paths, std::back_inserter(terms), [&](int path) { return termOf(whole(path)); });
        return terms;
    }

    void learn(const std::vector<int>& paths, const Rows& rows, const Tensor& gradient, double,
               NamedTensors& gradients) override {
        forget();
        const at::TensorOptions numbers = at::dtype(at::kInt).device(context_.placement.device);
        const Tensor places = at::full({schema_.types[schema_.target].count}, -1, numbers)
                                  .scatter_(0, rows.onDevice, at::arange(rows.onDevice.numel(), numbers));
        Blocks blocks = endingsOf(paths);
        const Tensor memory = allocate(blocks);

        std::map<Ending, std::vector<RowTerm>> terms;
        const auto handOn = [&](const Ending& ending, const DeviceRows& source, const int* ownPlaces) {
            if (ending.hops.empty())
                terms[ending].push_back({source, nullptr, ownPlaces});
            else
                terms[ending.shorter()].push_back(
                    {source, &context_.propagator.transposedAdjacency(ending.hops.front()), ownPlaces});
        };
        for (const auto& [ending, block] : blocks)
            handOn(ending, block, nullptr);
        const int64_t width = context_.task.settings.tableWidth;
        for (int64_t i = 0; i < std::ssize(paths); ++i) {
            const Ending ending = whole(paths[i]);
            handOn(ending, DeviceRows(gradient).someColumns(i * width, width), places.const_data_ptr<int>());
            if (const auto [table, isNew] = blocks.try_emplace({{}, ending.type}); isNew)
                table->second = DeviceRows(gradients[inputs_.tableName(ending.hops)] = at::empty(
                                               {schema_.types[ending.type].count, width}, context_.placement.floats()));
        }

        RowSums sums(context_.placement.device);
        size_t hops = 0;
        for (const auto& [ending, block] : blocks | std::views::reverse) {
            if (std::exchange(hops, ending.hops.size()) != ending.hops.size())
                sums.nextStage();
            sums.add({block, terms.at(ending)});
        }
        sums.launch();
    }

    void forget() override {
        values_.clear();
        memory_.clear();
    }

private:
    [[nodiscard]] Ending whole(int path) const { return {candidates_[path], endType(schema_, candidates_[path])}; }

    /// Those between the whole paths and their tables.
    [[nodiscard]] Blocks endingsOf(const std::vector<int>& paths) const {
        Blocks blocks;
        for (const int path : paths)
            for (Ending ending = whole(path); ending.hops.size() > 1;)
                blocks[ending = ending.shorter()];
        return blocks;
    }

    /// One tensor for all the blocks.
    Tensor allocate(Blocks& blocks) const {
        const auto rowsOf = [&](const Ending& ending) {
            return schema_.types[schema_.relations[ending.hops.front()].source].count;
        };
        int64_t rows = 0;
        for (const Ending& ending : blocks | std::views::keys)
            rows += rowsOf(ending);
        Tensor memory = at::empty({rows, context_.task.settings.tableWidth}, context_.placement.stored());
        for (auto& [ending, block] : blocks)
            block = DeviceRows(memory).someRows(rows -= rowsOf(ending), rowsOf(ending));
        return memory;
    }

    [[nodiscard]] RowTerm termOf(const Ending& ending) const {
        if (ending.hops.empty())
            return {values_.at(ending)};
        return {values_.at(ending.shorter()), &context_.propagator.adjacency(ending.hops.front())};
    }

    NetworkContext context_;
    const Schema& schema_;
    const std::vector<MetaPath>& candidates_;
    InputSource& inputs_;
    Blocks values_; ///< Until the tables change.
    std::vector<Tensor> memory_;
};

} // namespace

std::unique_ptr<BatchedTables> propagatedTables(const NetworkContext& context, InputSource& inputs) {
    return std::make_unique<PropagatedTables>(context, inputs);
}

} // namespace mps
