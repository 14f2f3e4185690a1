#include "tests/bench/engine/kernel_check.h"

#include "core/base/random.h"
#include "core/compute/row_sums.h"

namespace mps {
namespace {

constexpr int nodeCount = 1500;
constexpr int someCount = 70;

/// With empty rows, a hub of `longest` links and one of a quarter as many.
SparseMatrix linksWithHubs(int longest, Random& random) {
    std::vector<Link> links;
    for (int row = 0; row < nodeCount; ++row)
        for (int link = 0, count = row == 3 ? longest : row == 5 ? longest / 4 : random.below(7); link < count; ++link)
            links.emplace_back(row, (row + 7 * link) % nodeCount, random.normal());
    return matrixOfLinks(nodeCount, nodeCount, links);
}

/// Two stages: a sum of two terms, of which one has only some rows, and then some rows of a hop with all factors, into
/// columns from `offset` on.
double errorOf(at::Device device, at::ScalarType type, int64_t width, int64_t offset, int longest) {
    Random random(width + longest);
    const at::Generator generator = seededGenerator(random.next());
    const SparseMatrix matrix = linksWithHubs(longest, random);
    const Tensor dense = viewOf(DenseMatrix(matrix)).to(at::kDouble);
    const Tensor source = at::randn({nodeCount, width}, generator).to(type);
    const Tensor few = at::randn({someCount, width}, generator);
    const Tensor chosen = at::arange(someCount).flip(0).mul(2).add(1);
    const Tensor places = at::full({nodeCount}, -1, at::kInt).scatter_(0, chosen, at::arange(someCount, at::kInt));
    const Tensor scales = at::randn({someCount}, generator).relu();
    const Tensor diagonals = at::randn({someCount + width}, generator);

    std::vector<Tensor> kept;
    const auto sent = [&](const Tensor& values) { return kept.emplace_back(sendTo(device, values)); };
    const SparseOperator links(matrix, device);
    const Tensor middle = sent(at::full({nodeCount, width}, NAN));
    const Tensor target = sent(at::full({someCount, offset + width + 8}, 7, type));
    RowSums sums(device);
    sums.add(
        {DeviceRows(middle),
         {{DeviceRows(sent(source)), &links}, {DeviceRows(sent(few)), &links, sent(places).const_data_ptr<int>()}}});
    sums.nextStage();
    sums.add({DeviceRows(target).someColumns(offset, width),
              {{DeviceRows(middle), &links, nullptr, sent(at::full({1}, -3.0)).const_data_ptr<float>()},
               {DeviceRows(sent(source))}},
              sent(chosen).const_data_ptr<int64_t>(),
              {0.5, sent(scales).const_data_ptr<float>(), sent(diagonals).const_data_ptr<float>()}});
    sums.launch();

    const Tensor spread = source.to(at::kDouble).index_add(0, chosen, few.to(at::kDouble));
    const Tensor expected = at::full(target.sizes(), 7, at::kDouble);
    expected.narrow(1, offset, width)
        .copy_((-3 * dense.mm(dense.mm(spread)) + source).index_select(0, chosen) * 0.5 * scales.unsqueeze(1) *
               diagonals.as_strided({someCount, width}, {1, 1}));
    const Tensor errors = (target.cpu() - expected).norm(2, {1}) / expected.norm(2, {1});
    return errors.nan_to_num(1).max().item<double>() / (type == at::kFloat ? 1e-5 : 4e-3);
}

} // namespace

double errorOfRowSums(const ComputeDevice& device) {
    double largest = 0;
    for (const at::ScalarType type : {at::kFloat, at::kBFloat16})
        for (const auto& [width, offset] : {std::pair(1, 0), {13, 3}, {40, 8}, {102, 6}})
            for (const int longest : {20, 300, 1400})
                largest = std::max(largest, errorOf(at::Device(device.name), type, width, offset, longest));
    return largest;
}

} // namespace mps
