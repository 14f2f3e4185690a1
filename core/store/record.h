#pragma once

#include "core/store/dataset_store.h"

#include <QJsonObject>

namespace mps {

/// A spectral analysis and a discovery are numbered in one series.
enum class RecordKind : uint8_t { Run, Sweep, Structure, Discovery };
enum class RecordStatus : uint8_t { Running, Finished, Stopped, Failed, Interrupted };

// As stored, and as scripts see them.
const char* kindName(RecordKind kind);
const char* statusName(RecordStatus status);

struct RecordKey {
    RecordKind kind = RecordKind::Run;
    int64_t id = 0;

    /// Of one of its named results, or of all.
    [[nodiscard]] std::string owner(const std::string& result = {}) const;
};

/// A run's place in a sweep.
struct SweepTask {
    int64_t sweep = 0; ///< 0 for a run on its own.
    int task = 0;
};

/// One piece of work on a data set. Its results are stored beside it, by name, and only its kind can read them.
struct Record {
    RecordKind kind = RecordKind::Run;
    int64_t id = 0;
    std::string uid; ///< The same in every workspace that holds it.
    std::string name;
    std::string note;
    std::string created; ///< ISO 8601, UTC.
    DataVersion data;
    std::string settings; ///< JSON.
    RecordStatus status = RecordStatus::Finished;
    std::string error;
    SweepTask place;
    int64_t revision = 0; ///< Counts the edits of its results.
    QJsonObject facts;    ///< The few results that a list shows.
    // These follow from the data.
    std::string datasetName;
    bool hasDiscoveredLabels = false; ///< Its scores are then agreement, not accuracy.

    [[nodiscard]] RecordKey key() const { return {kind, id}; }
};

} // namespace mps
