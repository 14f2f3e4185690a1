#pragma once

#include "core/features/meanings.h"
#include "core/workflows/prepare.h"
#include "core/workflows/workspace.h"

namespace mps {

class SentenceEncoder;

/// Gives a run's messages their meanings, and computes no vector that the workspace has.
class RunEncoding {
public:
    RunEncoding(const Workspace& workspace, const PreparedData& data, const RunSettings& settings, const Job& job);

    /// Stores the new vectors with the data set.
    void keep(Database& database, int64_t dataset) const;

    PreparedPointer encoded; ///< Null where the run uses no encoder.
    std::optional<Note> note;

private:
    DenseMatrix vectorsOf(const std::vector<std::string>& texts, const Workspace& workspace, const QString& folder,
                          const ComputeDevice& device, const Job& job);

    std::string name_;
    KeyedRows added_;
};

/// The encoder of a stored run, for messages that the run never had. Threads may share it.
class StoredEncoding {
public:
    /// Throws InputError where that very encoder is not at hand.
    StoredEncoding(int64_t run, const RunSettings& settings, MeaningSpace space);

    [[nodiscard]] Meanings meaningsOf(const Messages& messages, const Job& job) const;

private:
    MeaningSpace space_;
    size_t limit_;
    std::shared_ptr<const SentenceEncoder> encoder_;
};

} // namespace mps
