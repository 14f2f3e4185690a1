#pragma once

#include "core/data/graph/meta_graph.h"
#include "core/spectral/assessment.h"
#include "core/spectral/autoencoder.h"
#include "core/workflows/prepare.h"
#include "core/workflows/workspace.h"

namespace mps {

/// A spectral analysis: meta-graphs ranked without labels, and some of them combined into an embedding.
struct Structure {
    Record summary; ///< Once it is stored.
    PreparedPointer data;
    RunSettings settings;
    std::vector<Assessment> ranking; ///< Best first.
    std::vector<Note> notes;

    std::vector<std::string> combined;
    DenseMatrix embedding;                   ///< A row for each target node, with the strongest dimension first.
    std::vector<std::vector<double>> losses; ///< By epoch, of each combined meta-graph.

    /// Those that fitted in memory, so that they need not be computed again. They are not stored.
    std::map<std::string, std::shared_ptr<const Spectrum>> spectra;

    [[nodiscard]] MetaGraphDescription describe(size_t place) const;
    /// The meta-graphs that are worth combining.
    [[nodiscard]] std::vector<std::string> suggested() const;
};
using StructurePointer = std::shared_ptr<const Structure>;

/// An embedding needs only those of the enumerated meta-graphs that may be worth combining.
enum class AssessFor : uint8_t { Ranking, Embedding };

/// Assesses the meta-graphs of a list, or with an empty one those that are enumerated.
Structure assess(const PreparedPointer& data, const RunSettings& settings, const std::string& list, const Job& job,
                 AssessFor purpose = AssessFor::Ranking);
/// Combines these of its meta-graphs.
Structure embed(Structure structure, const RunSettings& settings, const std::vector<std::string>& names,
                const LossObserver& onEpoch, const Job& job);
/// Two meta-graphs on their largest common connected component, the better first.
std::vector<Assessment> compareOnCommonComponent(const Structure& structure, const std::string& one,
                                                 const std::string& other, const Job& job);

} // namespace mps
