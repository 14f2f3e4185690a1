#include "core/spectral/combination.h"

#include "core/compute/principal_axes.h"
#include "core/data/graph/meta_graph.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>
#include <utility>

namespace mps {
namespace {

constexpr size_t combinedAtMost = 8;
constexpr double componentsPerNodeAtMost = 0.75;
constexpr double leastShareOfComponent = 0.002;

std::vector<int> relationsOf(const MetaGraph& metaGraph) {
    std::vector<int> relations;
    for (const Stage& stage : metaGraph)
        for (const MetaPath& branch : stage)
            relations.insert(relations.end(), branch.begin(), branch.end());
    return relations;
}

bool isUseful(const Assessment& own) {
    return own.fpp <= componentsPerNodeAtMost * own.nodes && (own.fpp > 1 || own.usefulDimensions() > 0);
}

void centre(DenseMatrix& rows) {
    rows.rowwise() -= rows.cast<double>().colwise().mean().cast<float>().eval();
}

std::vector<double> errorsOf(const DenseMatrix& rows, const DenseMatrix& axes, const std::vector<int>& widths) {
    const Eigen::RowVectorXf squares = (rows - (rows * axes) * axes.transpose()).colwise().squaredNorm();
    std::vector<double> errors;
    for (int first = 0; const int width : widths) {
        errors.push_back(std::sqrt(squares.segment(first, width).sum() / static_cast<float>(rows.rows())));
        first += width;
    }
    return errors;
}

} // namespace

std::vector<std::string> worthCombining(const Schema& schema, const std::vector<Assessment>& ranking) {
    std::vector<std::pair<std::vector<int>, size_t>> simplestFirst;
    for (size_t place = 0; place < ranking.size(); ++place)
        if (const Assessment& own = ranking[place]; isUseful(own))
            simplestFirst.emplace_back(relationsOf(parseMetaGraph(schema, own.name)), place);
    std::ranges::stable_sort(simplestFirst, {}, [](const auto& entry) { return entry.first.size(); });
    std::set<int> covered;
    std::set<size_t> places;
    for (const auto& [relations, place] : simplestFirst) {
        const size_t before = covered.size();
        covered.insert(relations.begin(), relations.end());
        if (covered.size() > before)
            places.insert(place);
    }
    if (places.empty())
        places.insert(0);
    std::vector<std::string> names;
    for (const size_t place : places | std::views::take(combinedAtMost))
        names.push_back(ranking[place].name);
    return names;
}

bool mayBeWorthCombining(const Schema& schema, const std::vector<Assessment>& assessed, const MetaGraph& metaGraph) {
    const std::vector<int> relations = relationsOf(metaGraph);
    std::set<int> uncovered(relations.begin(), relations.end());
    for (const Assessment& other : assessed | std::views::filter(isUseful))
        if (const std::vector<int> own = relationsOf(parseMetaGraph(schema, other.name)); own.size() < relations.size())
            std::erase_if(uncovered, [&](int relation) { return std::ranges::count(own, relation) > 0; });
    return !uncovered.empty();
}

DenseMatrix blockOf(const Spectrum& spectrum, BlockForm form, int componentCount) {
    const Eigen::Index nodes = spectrum.vectors.rows();
    const auto useful = std::ranges::count_if(spectrum.values, [](double value) { return value < 1 - 1e-6; });
    std::vector<const std::vector<int>*> groups;
    for (const std::vector<int>& component :
         spectrum.components | std::views::take(form == BlockForm::Weighted ? componentCount : 0)) {
        const double share = static_cast<double>(component.size()) / static_cast<double>(nodes);
        // A giant component that has a structure of its own says more through that.
        if (component.size() > 1 && share >= leastShareOfComponent && share < (useful > 0 ? 0.5 : 1))
            groups.push_back(&component);
    }
    DenseMatrix block = DenseMatrix::Zero(nodes, useful + std::ssize(groups));
    for (Eigen::Index column = 0; column < useful; ++column)
        block.col(column) = spectrum.vectors.col(column) * static_cast<float>(1 - spectrum.values[column]);
    for (Eigen::Index group = 0; group < std::ssize(groups); ++group)
        for (const int node : *groups[group])
            block(node, useful + group) = 1 / std::sqrt(static_cast<float>(groups[group]->size()));
    if (form == BlockForm::Weighted)
        makeRowsUnitLength(block);
    centre(block);
    if (form == BlockForm::Published)
        block.array().rowwise() *=
            (std::sqrt(static_cast<float>(nodes)) / block.colwise().norm().array().max(1e-20F)).eval();
    return block;
}

DenseMatrix combine(std::vector<DenseMatrix> blocks, const SpectralSettings& settings, uint64_t seed,
                    const ComputeDevice& device, const LossObserver& onEpoch, const Job& job) {
    std::vector<int> widths;
    std::ranges::transform(blocks, std::back_inserter(widths),
                           [](const DenseMatrix& block) { return static_cast<int>(block.cols()); });
    const int width = std::reduce(widths.begin(), widths.end());
    DenseMatrix rows(blocks.front().rows(), width);
    for (Eigen::Index first = 0; DenseMatrix& block : blocks) {
        rows.middleCols(first, block.cols()) = block;
        first += std::exchange(block, {}).cols();
    }
    const auto scaleTo = [&](double meanSquare) {
        rows *= static_cast<float>(std::sqrt(meanSquare * static_cast<double>(rows.rows()) /
                                             std::max(rows.cast<double>().squaredNorm(), 1e-30)));
    };
    scaleTo(width);
    const int dimensions =
        std::min(width, settings.dimensions > 0 ? settings.dimensions : std::max((width + 3) / 4, 16));
    if (settings.combiner != Combiner::PrincipalAxes) {
        rows = encode(rows, widths,
                      {settings.combiner == Combiner::AutoencoderL2 ? Loss::L2 : Loss::L21,
                       settings.combiner == Combiner::LinearAutoencoder, dimensions, settings.epochs, seed, device},
                      onEpoch, job);
        centre(rows);
    }
    const DenseMatrix axes = PrincipalAxes::of(rows).leading(dimensions);
    if (settings.combiner == Combiner::PrincipalAxes && onEpoch)
        onEpoch(errorsOf(rows, axes, widths));
    rows = (rows * axes).eval();
    scaleTo(1);
    return rows;
}

} // namespace mps
