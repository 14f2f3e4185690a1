#pragma once

#include "core/evaluation/split.h"
#include "core/graph/meta_path.h"
#include "core/lts/epoch_record.h"

namespace mps {

enum class RunStatus : uint8_t { Running, Finished, Stopped, Failed, Interrupted };

/// As stored, and as scripts see it.
const char* statusName(RunStatus status);

struct DatasetKey {
    int64_t dataset = 0;
    int64_t labelSet = 0;
};

/// Of the epoch whose model was kept.
struct RunScores {
    int keptEpoch = 0;
    Scores validation;
    Scores test;
};

struct RunSummary {
    int64_t id = 0;
    RunStatus status = RunStatus::Running;
    std::string error;
    std::string created; ///< ISO 8601, UTC.
    DatasetKey data;
    std::string datasetName;
    std::string settings; ///< JSON.
    std::string device;
    int epochsDone = 0;
    std::optional<RunScores> scores;
};

struct RankedPath {
    int candidate = 0;
    double importance = 0;
    bool selected = false;

    bool operator==(const RankedPath&) const = default;
};

/// All of a run that people look at. The model is stored beside it.
struct RunRecord {
    RunSummary summary;
    Schema schema;
    std::vector<MetaPath> candidates;
    Split split;
    std::vector<EpochRecord> history;
    std::vector<RankedPath> ranking; ///< Every candidate, best first; empty until there is a model.

    /// The median, which the first epoch's one-off work does not sway.
    [[nodiscard]] double secondsPerEpoch() const;
};

} // namespace mps
