#pragma once

#include "core/evaluation/split.h"
#include "core/settings/run_settings.h"
#include "core/workflows/open_data.h"
#include "core/workflows/runs/candidates.h"

namespace mps {

class Meanings;
struct Pipeline;

/// A data set as the graph that a run sees.
struct PreparedData {
    DatasetPointer source;
    /// The rows that the graph is made of: the same as `source`, or a sample of very many messages.
    DatasetPointer dataset;
    std::vector<int> sampledRows; ///< Of the source, ascending. Empty where the graph has all.
    GraphSettings settings;
    Schema schema;
    std::shared_ptr<const Graph> graph;
    std::shared_ptr<const Pipeline> pipeline; ///< Null where the data set is a graph already.
    /// Null until a run with an encoder adds them. They are then the last features of the messages.
    std::shared_ptr<const Meanings> meanings;
    Archive givenFeatures; ///< The user's own, by the number of their type, after a + if they are added.
    Archive spectral;      ///< The embedding that a run has added to a graph, if any.
    Archive pseudonyms;    ///< Empty unless the users' names have been replaced.
    SplitHints splitHints;
    SplitHints hintsOfUnsampled; ///< Use sourceHints().
    std::string reuseKey;        ///< Under which a run leaves the graph in the workspace. Empty where it does not.
    std::vector<int> knownNodes; ///< As in TrainingTask. Empty unless the graph has grown since a run.
    int labelledCount = 0;
    double textBytes = 0; ///< Of the source.

    [[nodiscard]] const SplitHints& sourceHints() const { return sampledRows.empty() ? splitHints : hintsOfUnsampled; }
    [[nodiscard]] std::vector<int> rowsInSource(std::vector<int> rows) const;

    /// Whether a run with these settings would build the same graph.
    [[nodiscard]] bool suits(const GraphSettings& other) const {
        return pipeline ? settings == other
                        : settings.featureFiles == other.featureFiles && settings.metaGraphs == other.metaGraphs &&
                              other.wordVectorFile.empty();
    }
    /// Of some rows of the graph. Empty without an encoder.
    [[nodiscard]] DenseMatrix meaningsOf(const std::vector<int>& rows) const;
    /// For a message, its text.
    [[nodiscard]] std::string nodeName(int type, int node) const;
    /// What prepare() needs to build the same graph again, without the user's files.
    [[nodiscard]] Archive fitted() const;
    /// Fills in the schema and the sizes, once the data set and the graph are there.
    void measure();
};

using PreparedPointer = std::shared_ptr<const PreparedData>;

/// Fits a pipeline to the messages and reads the files that the settings name, unless `fitted` is given.
PreparedPointer prepare(const DatasetPointer& dataset, const GraphSettings& settings, const Job& job,
                        const Archive* fitted = nullptr);

/// The same, but that an embedding of the text is only counted in the schema, and not learnt.
PreparedPointer outlineOf(const DatasetPointer& dataset, const GraphSettings& settings, const Job& job);
PreparedPointer withMeanings(PreparedData data, Meanings meanings, const Job& job);
PreparedPointer withSpectralEmbedding(PreparedData data, const DenseMatrix& embedding);

/// By its letter or its name, in any letter case; the target for no name. Throws InputError, naming those that there
/// are.
int typeNamed(const Schema& schema, const std::string& name);

/// All rows, in an order that depends on their number alone.
std::vector<int> shuffledRows(size_t count);

/// The files of word vectors and features.
QStringList filesReadFor(const GraphSettings& settings);

/// Of the graph's rows, as the part of the source's split that they have. In link prediction it is of the links.
Split splitFor(const PreparedData& data, const RunSettings& settings);
Split splitOfSource(const PreparedData& data, const RunSettings& settings);
/// The graph of every message, for work that reads no features. It is `data` itself where that has them all.
PreparedPointer withAllRows(const PreparedPointer& data, const Job& job);

} // namespace mps
