#include "core/workflows/runs/repetition.h"

#include "core/reports/measures.h"
#include "core/reports/numbers.h"
#include "core/settings/setting.h"
#include "core/workflows/devices.h"
#include "core/workflows/exports/run_files.h"
#include "core/workflows/runs/fingerprint.h"
#include "core/workflows/runs/planned_moves.h"
#include "core/workflows/runs/run_json.h"

namespace mps {
namespace {

std::vector<std::string> rankedNames(const RunRecord& run) {
    std::vector<std::string> names;
    names.reserve(run.ranking.size());
    for (const RankedPath& path : run.ranking)
        names.push_back(pathName(run.schema, run.candidates[path.candidate]));
    return names;
}

} // namespace

bool Repetition::hasSameResult() const {
    return original.summary.scores && again.summary.scores &&
           original.summary.scores->test == again.summary.scores->test && rankedNames(original) == rankedNames(again);
}

std::vector<std::string> Repetition::verdict() const {
    const std::array ofData{
        Text::tr("The data is the same as the run's."), Text::tr("The data is not the same as the run's."),
        Text::tr("The run's file is from an earlier version, and cannot tell whether the data is the same."),
        Text::tr("The data is the copy in the run's file.")};
    std::vector<std::string> sentences{ofData.at(static_cast<size_t>(data))};
    sentences.insert(sentences.end(), differences.begin(), differences.end());
    if (hasSameResult()) {
        sentences.push_back(Text::tr("The result is the same: every test score, and the ranking."));
    } else if (original.summary.scores && again.summary.scores) {
        sentences.push_back(original.summary.scores->test == again.summary.scores->test
                                ? Text::tr("The test scores are the same, but the ranking is not.")
                                : Text::tr("The result is not the same. Test {0} was {1}, and is now {2}.")
                                      .with(primaryTitle(original.summary.task).toStdString(),
                                            formatPrimary(original.summary.scores->test, 4).toStdString(),
                                            formatPrimary(again.summary.scores->test, 4).toStdString()));
        if (data != Data::Different)
            sentences.push_back(Text::tr(
                "Another device, processor, encoder or version of the program calculates a little differently."));
    }
    return sentences;
}

QJsonObject Repetition::toJson() const {
    QJsonObject json = mps::toJson(again);
    json["same_data"] = data == Data::Unknown ? QJsonValue() : data != Data::Different;
    json["same_result"] = hasSameResult();
    QJsonArray sentences;
    std::ranges::transform(differences, std::back_inserter(sentences), toQt);
    json["differences"] = sentences;
    json["original"] = mps::toJson(original.summary);
    return json;
}

Repetition repeatRun(const Workspace& workspace, const QString& runFile, const DatasetPointer& data,
                     const std::function<void(RunSettings&)>& adjust, const RunObserver& observer, const Job& job) {
    const Workspace file = Workspace::borrowed(runFile);
    const std::vector<Record> runs = file.records(RecordKind::Run);
    if (runs.size() != 1)
        throw InputError(
            Text::tr("{0} holds {1} runs, and this needs the file of one.").with(runFile.toStdString(), runs.size()));
    const int64_t id = runs.front().id;
    Repetition repetition{.original = storedRun(file, id), .data = Repetition::Data::FromFile};
    const RunSummary& original = repetition.original.summary;
    requireModel(original);
    RunSettings settings = settingsFromJson(original.settings);
    settings.task = original.task;
    settings.lts.device = deviceOrAutomatic(original.device == "cpu" ? "cpu" : settings.lts.device);
    adjust(settings);

    if (!data && holdsWordsOnly(original))
        throw InputError(Text::tr("{0} was shared without its messages, so name the data to repeat it on.")
                             .with(runFile.toStdString()));
    if (const std::optional<Fingerprint> had = data ? fingerprintOfRun(file, id, job) : std::nullopt) {
        repetition.differences = Fingerprint::of(*data, job).differencesFrom(*had);
        repetition.data = repetition.differences.empty() ? Repetition::Data::Same : Repetition::Data::Different;
    } else if (data) {
        repetition.data = Repetition::Data::Unknown;
    }
    const PreparedPointer prepared = data ? prepare(data, settings.graph, job) : loadedRun(file, id, job).withoutForks;

    PlannedMoves moves = withMovesOf(repetition.original.history);
    if (original.status == RecordStatus::Stopped)
        moves.lastEpoch = original.epochsDone;
    // A path goes by the numbers of its relations, which only the same data is sure to share.
    if (repetition.data == Repetition::Data::Different || repetition.data == Repetition::Data::Unknown)
        for (Steering& steering : moves.byEpoch | std::views::values)
            steering.paths.clear();
    TrainingControl control;
    control.plan(std::move(moves));
    repetition.again = trainRun(workspace, *prepared, settings, control, observer, job,
                                {.name = Text::tr("{0} again").with(QFileInfo(runFile).fileName().toStdString())});
    return repetition;
}

} // namespace mps
