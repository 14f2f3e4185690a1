#include "core/lts/nn/adagrad.h"
#include "core/lts/nn/batched_tables.h"

namespace mps {
namespace {

/// To learn, the host lists a batch's links, which are few. So it knows the rows that they touch without asking the
/// device, and the cost of a step does not grow with the tables.
class BagTables : public BatchedTables {
public:
    BagTables(const NetworkContext& context, InputSource& inputs) : context_(context), inputs_(inputs) {
        int rows = 0;
        for (int path = 0; path < std::ssize(context.task.candidates); ++path) {
            if (!context.layout().isLearnt(context.task.candidates[path]))
                continue;
            bags_[path] = {bagsOver(context.task.graph, context.task.candidates[path].front()), rows};
            rows += static_cast<int>(bags_[path].links.cols());
        }
        placeOfRow_.assign(rows, -1);
    }

    std::vector<RowTerm> termsOf(const std::vector<int>& paths, RowSums&) override {
        if (!joined_.defined() && !paths.empty())
            join();
        std::vector<RowTerm> terms;
        for (const int path : paths) {
            const MetaPath& hops = context_.task.candidates[path];
            terms.push_back({DeviceRows(inputs_.table(hops)), &inputs_.firstHop(hops)});
        }
        return terms;
    }

    void learn(const std::vector<int>& paths, const Rows& rows, const Tensor& gradient, double rateScale,
               NamedTensors&) override {
        SparseRows links;
        std::vector<int> touched;
        for (const int row : rows.host) {
            for (const int path : paths) {
                const Bag& bag = bags_.at(path);
                for (SparseMatrix::InnerIterator link(bag.links, row); link; ++link) {
                    int& place = placeOfRow_[bag.firstRow + link.col()];
                    if (place < 0) {
                        place = static_cast<int>(touched.size());
                        touched.push_back(bag.firstRow + static_cast<int>(link.col()));
                    }
                    links.add(place, link.value());
                }
                links.endRow();
            }
        }
        for (const int row : touched)
            placeOfRow_[row] = -1;
        if (touched.empty())
            return;
        const SparseOperator back(links.finish(static_cast<int>(touched.size())).transpose(),
                                  context_.placement.device);
        RowAdagrad(joined_, squares_, context_.task.settings.tableRate * rateScale, gradient.size(0))
            .stepOnGpu(upload<int>(touched, context_.placement.device), back * gradient.view({back.columnCount, -1}));
    }

    void forget() override { joined_.reset(); }

private:
    struct Bag {
        SparseMatrix links;
        int firstRow = 0; ///< Of its table, in the joined one.
    };

    /// Each table stays among the parameters, as a view of the joined one.
    void join() {
        std::vector<Tensor> tables;
        std::vector<Tensor> squares;
        for (const auto& [path, bag] : bags_) {
            tables.push_back(inputs_.table(context_.task.candidates[path]));
            squares.push_back(context_.parameters.constant(squaresPrefix + nameOf(path), {bag.links.cols()}, 0));
        }
        joined_ = at::cat(tables);
        squares_ = at::cat(squares).unsqueeze(1);
        for (const auto& [path, bag] : bags_) {
            NamedTensors& parameters = context_.parameters.values;
            parameters[nameOf(path)] = joined_.narrow(0, bag.firstRow, bag.links.cols());
            parameters[squaresPrefix + nameOf(path)] = squares_.narrow(0, bag.firstRow, bag.links.cols()).squeeze(1);
        }
    }

    [[nodiscard]] std::string nameOf(int path) const { return inputs_.tableName(context_.task.candidates[path]); }

    NetworkContext context_;
    InputSource& inputs_;
    std::map<int, Bag> bags_; ///< By path.
    Tensor joined_;
    Tensor squares_;

    std::vector<int> placeOfRow_; ///< Among the touched rows, while they are listed. Else −1.
};

} // namespace

std::unique_ptr<BatchedTables> bagTables(const NetworkContext& context, InputSource& inputs) {
    return std::make_unique<BagTables>(context, inputs);
}

} // namespace mps
