#include "core/spectral/strongest_links.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/spectral/factorisation.h"

#include <algorithm>

namespace mps {
namespace {

constexpr size_t linksKept = 32;

} // namespace

SparseMatrix strongestLinks(const Graph& graph, const MetaGraph& metaGraph, const Allowance& allowance,
                            const Job& job) {
    const std::vector<Factor> factors = factorsOf(graph, metaGraph, allowance, job);
    std::vector<const Factor*> chain;
    std::ranges::transform(factors, std::back_inserter(chain), [](const Factor& factor) { return &factor; });
    allowance.require(0, RowExpander::operations(chain));
    const auto count = static_cast<int>(factors.front().rows());
    const std::string stage = Text::tr("Projecting a meta-graph");
    RowExpander expander(chain);
    SparseRows rows;
    for (int node = 0; node < count; ++node) {
        job.tick(stage, node, count);
        Entries links = expander.row(node);
        std::erase_if(links, [&](const auto& link) { return link.first == node; });
        // Ties are broken by chance, as the order of a file often follows its classes.
        const auto kept = links.begin() + static_cast<int64_t>(std::min(links.size(), linksKept));
        std::ranges::nth_element(links, kept, std::greater<>(), [&](const auto& link) {
            return std::pair(static_cast<float>(link.second), Random::stream(node, link.first).next());
        });
        std::for_each(links.begin(), kept,
                      [&](const auto& link) { rows.add(link.first, static_cast<float>(link.second)); });
        rows.endRow();
    }
    return rows.finish(count);
}

void addDerivedRelations(Graph& graph, const std::vector<MetaGraph>& metaGraphs, const Job& job) {
    const int target = graph.schema().target;
    for (const MetaGraph& metaGraph : metaGraphs) {
        const std::string name = metaGraphName(graph.schema(), metaGraph);
        try {
            if (!asPath(metaGraph))
                graph.addRelation(name, target, target, strongestLinks(graph, metaGraph, {}, job), true);
        } catch (const TooLarge& error) {
            throw InputError(Text::tr("The meta-graph {0} cannot be used: {1}.").with(name, error.what()));
        }
    }
}

} // namespace mps
