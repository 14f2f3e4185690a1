#include "core/workflows/structure/structure.h"

#include "core/base/memory.h"
#include "core/base/text.h"
#include "core/spectral/combination.h"
#include "core/spectral/enumeration.h"
#include "core/spectral/factorisation.h"

namespace mps {
namespace {

constexpr size_t enumeratedAtMost = 40;
/// An enumerated meta-graph is passed over at a cost that a typed one may have.
constexpr Allowance ofEnumerated{2e7, 5e9};
constexpr double spectrumBytesKept = 5e8;

Projection project(const Graph& graph, const MetaGraph& metaGraph, const Allowance& allowance, const Job& job) {
    return {factorsOf(graph, metaGraph, allowance, job), allowance, job};
}

Projection projectNamed(const Graph& graph, const std::string& name, const Job& job) {
    try {
        return project(graph, parseMetaGraph(graph.schema(), name), {}, job);
    } catch (const TooLarge& error) {
        throw InputError(Text::tr("The meta-graph {0} cannot be used: {1}.").with(name, error.what()));
    }
}

double bytesOfVectors(const Schema& schema, const RunSettings& settings) {
    return static_cast<double>(sizeof(float)) * schema.types[schema.target].count * settings.spectral.eigenvalues;
}

void requireMemory(double bytes) {
    if (bytes > memoryLimitBytes())
        throw InputError(Text::tr("This needs about {0} of memory, and there is {1}. Lower the eigenvalues, or combine "
                                  "fewer meta-graphs.")
                             .with(formatBytes(bytes), formatBytes(memoryLimitBytes())));
}

} // namespace

MetaGraphDescription Structure::describe(size_t place) const {
    return describeMetaGraph(data->schema, parseMetaGraph(data->schema, ranking[place].name));
}

std::vector<std::string> Structure::suggested() const {
    return worthCombining(data->schema, ranking);
}

Structure assess(const PreparedPointer& given, const RunSettings& settings, const std::string& list, const Job& job,
                 AssessFor purpose) {
    const PreparedPointer data = withAllRows(given, job);
    const Graph& graph = *data->graph;
    Structure structure{.data = data, .settings = settings};
    std::vector<MetaGraph> metaGraphs = parseMetaGraphs(data->schema, list);
    const bool areTyped = !metaGraphs.empty();
    if (!areTyped)
        metaGraphs = enumerateMetaGraphs(graph, enumeratedAtMost + 1);
    if (!areTyped && metaGraphs.size() > enumeratedAtMost) {
        metaGraphs.pop_back();
        structure.notes.push_back(
            Text::tr("Only the {0} simplest meta-graphs were assessed. Type any others.").note(enumeratedAtMost));
    }
    // The Lanczos basis, the vectors found and their copies, in double precision.
    requireMemory(12 * bytesOfVectors(data->schema, settings));
    useThreads(settings.lts.threads);
    std::vector<std::string> passedOver;
    for (size_t done = 0; done < metaGraphs.size(); ++done) {
        if (!areTyped && purpose == AssessFor::Embedding &&
            !mayBeWorthCombining(data->schema, structure.ranking, metaGraphs[done]))
            continue;
        const std::string name = metaGraphName(data->schema, metaGraphs[done]);
        job.report(Text::tr("Assessing {0}").with(name),
                   static_cast<double>(done) / static_cast<double>(metaGraphs.size()));
        try {
            const auto spectrum = std::make_shared<const Spectrum>(spectrumOf(
                areTyped ? projectNamed(graph, name, job) : project(graph, metaGraphs[done], ofEnumerated, job),
                {settings.spectral.eigenvalues}, job));
            structure.ranking.push_back(Assessment::of(name, *spectrum));
            if (static_cast<double>(structure.spectra.size() + 1) * bytesOfVectors(data->schema, settings) <=
                spectrumBytesKept)
                structure.spectra[name] = spectrum;
            if (!spectrum->hasConverged)
                structure.notes.push_back(
                    Text::tr("The eigensolver did not converge on {0}, so some of its eigenvalues may be missing.")
                        .note(name));
        } catch (const TooLarge&) {
            passedOver.push_back(name);
        }
    }
    if (!passedOver.empty())
        structure.notes.push_back(Text::tr("These have so many instances that they are assessed only when typed: {0}.")
                                      .note(join(passedOver, ", ")));
    if (structure.ranking.empty())
        throw InputError(passedOver.empty() ? Text::tr("No meta-graph joins the {0}: they have no links.")
                                                  .with(data->schema.types[data->schema.target].shownPlural())
                                            : structure.notes.back().shown());
    std::ranges::stable_sort(structure.ranking, ranksAbove);
    return structure;
}

Structure embed(Structure structure, const RunSettings& settings, const std::vector<std::string>& names,
                const LossObserver& onEpoch, const Job& job) {
    const ComputeDevice device = chooseDevice(settings.lts);
    const int eigenvalues = structure.settings.spectral.eigenvalues;
    requireMemory((4.0 * static_cast<double>(names.size()) + 12) *
                  bytesOfVectors(structure.data->schema, structure.settings));
    useThreads(settings.lts.threads);
    structure.settings.lts = settings.lts;
    structure.settings.spectral = settings.spectral;
    structure.settings.spectral.eigenvalues = eigenvalues;
    structure.combined = names;
    structure.losses.clear();
    std::vector<DenseMatrix> blocks;
    for (const std::string& name : names) {
        job.report(Text::tr("Embedding {0}").with(name),
                   static_cast<double>(blocks.size()) / static_cast<double>(names.size()));
        const auto spectrum = structure.spectra.contains(name)
                                  ? structure.spectra.at(name)
                                  : std::make_shared<const Spectrum>(spectrumOf(
                                        projectNamed(*structure.data->graph, name, job), {eigenvalues}, job));
        blocks.push_back(blockOf(*spectrum, settings.spectral.blocks, eigenvalues));
    }
    if (std::ranges::all_of(blocks, [](const DenseMatrix& block) { return block.cols() == 0; }))
        throw InputError(Text::tr("There is nothing to embed: none of these meta-graphs tells groups of nodes apart."));
    const auto record = [&](const std::vector<double>& losses) {
        structure.losses.push_back(losses);
        if (onEpoch)
            onEpoch(losses);
    };
    structure.embedding = combine(std::move(blocks), settings.spectral, settings.lts.seed, device, record, job);
    return structure;
}

std::vector<Assessment> compareOnCommonComponent(const Structure& structure, const std::string& one,
                                                 const std::string& other, const Job& job) {
    job.report(Text::tr("Comparing {0} and {1}").with(one, other));
    const Graph& graph = *structure.data->graph;
    const std::array projections{projectNamed(graph, one, job), projectNamed(graph, other, job)};
    const std::vector<int> common = largestCommonComponent(projections[0], projections[1], job);
    std::vector<Assessment> pair;
    pair.reserve(2);
    for (const Projection& projection : projections)
        pair.push_back(
            Assessment::of(pair.empty() ? one : other,
                           spectrumOf(projection.among(common), {structure.settings.spectral.eigenvalues}, job)));
    std::ranges::stable_sort(pair, ranksAbove);
    return pair;
}

} // namespace mps
