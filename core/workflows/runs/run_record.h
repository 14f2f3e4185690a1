#pragma once

#include "core/data/graph/meta_path.h"
#include "core/evaluation/split.h"
#include "core/lts/epoch_record.h"
#include "core/lts/ranked_path.h"
#include "core/settings/task.h"
#include "core/store/record.h"

namespace mps {

/// Of the epoch whose model was kept.
struct RunScores {
    int keptEpoch = 0;
    MeasuredScores validation;
    MeasuredScores test;
};

struct RunSummary : Record {
    std::string device;
    int epochsDone = 0;
    std::optional<RunScores> scores;
    Task task = Task::Classification; ///< Never automatic.
};

/// The models that a run is set beside. The numbers are stored in workspaces.
enum class Reference : uint8_t {
    PathsAlone = 0,
    Majority = 1,
    TimeAlone = 2,
    LinearText = 3,
    LinearTextAndTime = 4,
    LinearFeatures = 5,
    // The blended model, where it has more to learn from than those two: meanings.
    LinearPart = 6,
    LinearPartWithTime = 7,
    MeanValue = 8,
    CommonNeighbours = 9,
    SummedWalks = 10
};

/// And so no baseline.
inline bool isPartOfRun(Reference reference) {
    return reference == Reference::PathsAlone || reference == Reference::LinearPart ||
           reference == Reference::LinearPartWithTime;
}

inline bool usesTime(Reference linear) {
    return linear == Reference::LinearTextAndTime || linear == Reference::LinearPartWithTime;
}

/// As scripts see it.
const char* referenceName(Reference reference);
/// As people see it.
std::string referenceLabel(Reference reference);

struct ReferenceScores {
    Reference model = Reference::Majority;
    MeasuredScores validation;
    MeasuredScores test;
    double share = 0; ///< Of the run's own prediction.

    bool operator==(const ReferenceScores&) const = default;
};

/// Labels that a run with few real ones has guessed for other rows.
struct Guesses {
    std::vector<int> training; ///< The surest, ascending.
    std::vector<int>
        steering; ///< They take the place of validation rows in the search. Without guesses, they are labelled rows.
    std::vector<ClassSet> classes; ///< Of the former, and then of the latter.

    [[nodiscard]] Labels addedTo(Labels labels) const;
    /// With these labelled rows, ascending.
    [[nodiscard]] std::vector<int> trainingWith(const std::vector<int>& labelled) const;
};

/// Where a branch leaves the run that it came from.
struct RunOrigin {
    int64_t run = 0;
    int epoch = 0;                  ///< The last that they share.
    std::vector<double> validation; ///< That run's micro F1, by epoch.
};

/// All of a run that people look at. The model is stored beside it.
struct RunRecord {
    RunSummary summary;
    Schema schema;
    std::vector<MetaPath> candidates;
    Split split; ///< In link prediction, of the links of a LinkGraph.
    std::vector<EpochRecord> history;
    std::vector<RankedPath> ranking; ///< Every candidate, best first; empty until there is a model.

    std::vector<ReferenceScores> references; ///< On the run's own split.
    std::vector<Note> notes;                 ///< What the user should know to read the result.
    double baselineSeconds = 0;              ///< Spent on references that are no part of the model.

    /// The training rows less the surplus copies of viral texts. Empty where there are none to leave out.
    std::vector<int> learntRows;

    Guesses guesses;
    std::optional<RunOrigin> origin;

    /// What the epoch found joins the candidates, and a fork the schema too.
    void addEpoch(const EpochRecord& record);
    /// Takes that back for the later epochs.
    void rewindTo(int epoch);
    /// Those that it had before its first epoch.
    [[nodiscard]] std::vector<MetaPath> plannedCandidates() const;
    /// Of each candidate: its branches, of which all but a fork that was found have one.
    [[nodiscard]] std::vector<Stage> branchesOfCandidates() const;

    /// Then all labelled rows but given test rows train, and the validation rows are the same ones, each scored by a
    /// model that was trained without it. Where no test rows were given, so are the test rows.
    [[nodiscard]] bool isCrossValidated() const { return !guesses.steering.empty(); }
    [[nodiscard]] bool hasGuesses() const {
        return isCrossValidated() && !std::ranges::binary_search(split.train, guesses.steering.front());
    }
    /// How many rows each part has, in words.
    [[nodiscard]] std::string rowCounts() const;
    [[nodiscard]] const std::vector<int>& labelledTrainingRows() const {
        return learntRows.empty() ? split.train : learntRows;
    }
    /// The split that the model is fitted on, and the labels that it sees.
    [[nodiscard]] Split learningSplit() const;
    [[nodiscard]] Labels learningLabels(const Labels& labels) const;
    /// With each row in one part at most.
    [[nodiscard]] Split disjointSplit() const;
    /// The median, which the first epoch's one-off work does not sway.
    [[nodiscard]] double secondsPerEpoch() const;
};

/// Throws InputError where a run that came from a file refers to paths or rows that are not there.
void requireSound(const RunRecord& run, size_t rowCount, size_t classCount = SIZE_MAX);

/// Such as “pin TUT”.
std::string describeMove(const Schema& schema, const PathMove& move);

/// A path's rank as people read it: "4", or "1–3" for each of three that cannot be told apart.
std::string rankLabel(const std::vector<RankedPath>& ranking, size_t place);

} // namespace mps
