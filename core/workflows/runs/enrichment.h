#pragma once

#include "core/features/meanings.h"
#include "core/workflows/prepare.h"
#include "core/workflows/stored_vectors.h"

namespace mps {

/// The schema of a run's graph: that of the data, with the types that Enrichment will add.
Schema schemaOfRun(const PreparedData& data, const RunSettings& settings);

/// That of `embed`. It is zero for a graph in which no meta-graph tells groups of targets apart.
DenseMatrix spectralEmbeddingOf(const PreparedData& data, RunSettings settings, const Job& job);

/// What a new run adds to its graph: the meanings of messages, or the spectral embedding of a graph with few labels.
class Enrichment {
public:
    Enrichment(const Workspace& workspace, const PreparedData& data, const RunSettings& settings, const Job& job);

    /// Stores the encoder's new vectors with the data set.
    void keep(Database& database, int64_t dataset) const;

    PreparedPointer enriched; ///< Null where there is nothing to add.
    std::optional<Note> note;

private:
    void addMeanings(const Workspace& workspace, const PreparedData& data, const RunSettings& settings, const Job& job);

    std::optional<StoredVectors> vectors_;
};

/// The encoder of a stored run, for messages that the run never had. Threads may share it.
class StoredEncoding {
public:
    /// Throws InputError where that very encoder is not at hand.
    StoredEncoding(const Workspace& workspace, int64_t run, const RunSettings& settings, MeaningSpace space);

    [[nodiscard]] Meanings meaningsOf(const Messages& messages, const Job& job) const;

private:
    MeaningSpace space_;
    size_t limit_;
    std::optional<StoredVectors> vectors_;
};

} // namespace mps
