#include "core/workflows/exports/run_files.h"

#include "core/evaluation/linear_svm.h"
#include "core/messages/linear_features.h"
#include "core/store/dataset_store.h"
#include "core/store/run_writer.h"
#include "core/store/sweep_store.h"
#include "core/workflows/setting.h"
#include "core/workflows/stored_runs.h"
#include "core/workflows/workspace_access.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QUuid>

namespace mps {
namespace {

/// Its character n-grams are those of the names, so it is fitted again on the pseudonyms.
void refitLinearModel(SharedRun& shared, const Job& job) {
    if (!shared.model.contains("linear/model"))
        return;
    const Dataset& dataset = *shared.data->dataset;
    const bool hasTime =
        static_cast<Reference>(shared.model.value<int>("linear/model")) == Reference::LinearTextAndTime;
    putMatrix(shared.model, "linear/dual",
              fitLinearSvm(LinearFeatures(dataset.messages, job).matrix(hasTime), dataset.labels,
                           shared.run.split.train, {}, job)
                  .dual);
}

class Merger {
public:
    Merger(Database& target, Database& source, const Job& job) : target_(target), source_(source), job_(job) {}

    Merged merge() {
        for (const StoredSweep& sweep : listSweeps(source_))
            sweepHere_[sweep.id] = saveSweep(target_, datasetOf(sweep.data), sweep.plan, job_);
        const std::vector<RunSummary> here = listRuns(target_);
        std::vector<RunSummary> there = listRuns(source_);
        std::ranges::reverse(there);
        Merged merged;
        for (const RunSummary& run : there) {
            job_.report(Text::tr("Copying runs"),
                        static_cast<double>(merged.runs.size()) / static_cast<double>(there.size()));
            const SweepTask place{sweepHere_[run.place.sweep], run.place.task};
            const auto isSame = [&](const RunSummary& other) {
                return other.uid == run.uid || (place.sweep != 0 && other.place.sweep == place.sweep &&
                                                other.place.task == place.task && other.status == RunStatus::Finished);
            };
            if (std::ranges::any_of(here, isSame))
                ++merged.present;
            else if (run.status == RunStatus::Running || run.status == RunStatus::Interrupted)
                ++merged.unfinished;
            else
                merged.runs.push_back(copy(run.id, place));
        }
        return merged;
    }

private:
    const Dataset& datasetOf(DatasetKey key) {
        if (std::exchange(loadedKey_, key) != key)
            loaded_ = loadDataset(source_, key);
        return loaded_;
    }

    int64_t copy(int64_t id, SweepTask place) {
        RunRecord run = loadRun(source_, id);
        run.summary.place = place;
        settingsFromJson(run.summary.settings); // Refuses settings that this version cannot read.
        return storeEndedRun(target_, run, datasetOf(run.summary.data), loadRunPart(source_, id, RunPart::Pipeline),
                             loadRunPart(source_, id, RunPart::Model), job_);
    }

    Database& target_;
    Database& source_;
    const Job& job_;
    std::map<int64_t, int64_t> sweepHere_;
    DatasetKey loadedKey_;
    Dataset loaded_;
};

} // namespace

SharedRun sharedRun(const QString& workspace, int64_t id, UserNames names, const Job& job) {
    SharedRun shared{{}, storedRun(workspace, id)};
    RunSummary& summary = shared.run.summary;
    if (!summary.scores)
        throw InputError(Text::tr("Run {0} has no model: its status is “{1}”.").with(id, statusName(summary.status)));
    static_cast<SharedData&>(shared) = forSharing(storedData(workspace, summary, job), names, job);
    shared.model =
        withWorkspace(workspace, [&](Database& database) { return loadRunPart(database, id, RunPart::Model); });
    summary.place = {};
    if (!shared.pseudonyms)
        return shared;
    for (std::string* text : {&summary.name, &summary.note, &summary.datasetName})
        *text = shared.cleaned(*text);
    // The run holds what it took from these files, and their paths may name whoever trained it.
    RunSettings settings = settingsFromJson(summary.settings);
    for (std::string* file : {&settings.graph.wordVectorFile, &settings.graph.featureFiles})
        *file = fileNameOf(*file);
    summary.settings = QJsonDocument(toJson(settings)).toJson(QJsonDocument::Compact).toStdString();
    summary.uid = QUuid::createUuid().toString(QUuid::Id128).toStdString();
    refitLinearModel(shared, job);
    return shared;
}

void exportRunFile(const QString& workspace, int64_t run, UserNames names, const QString& path, const Job& job) {
    const SharedRun shared = sharedRun(workspace, run, names, job);
    const QFileInfo target(path);
    if (target.canonicalFilePath() == QFileInfo(workspace).canonicalFilePath())
        throw InputError(Text::tr("{0} is the workspace itself. Name another file.").with(path.toStdString()));
    const QTemporaryDir scratch(target.dir().filePath(".run-XXXXXX"));
    std::error_code error;
    if (scratch.isValid()) {
        job.report(Text::tr("Writing the run"));
        withWorkspace(scratch.filePath("run"), [&](Database& database) {
            return storeEndedRun(database, shared.run, *shared.data->dataset, shared.data->fitted(), shared.model, job);
        });
        std::filesystem::rename(QFileInfo(scratch.filePath("run")).filesystemFilePath(), target.filesystemFilePath(),
                                error);
    }
    if (!scratch.isValid() || error)
        throw InputError(Text::tr("{0} cannot be written: {1}.")
                             .with(path.toStdString(), error ? error.message() : scratch.errorString().toStdString()));
}

Merged mergeInto(const QString& workspace, const QString& source, const Job& job) {
    if (QFileInfo(source).size() == 0)
        throw InputError(Text::tr("{0} does not exist, or is empty.").with(source.toStdString()));
    return withWorkspace(source, [&](Database& from) {
        listRuns(from); // A fault of the source shows before the workspace is touched.
        return withWorkspace(workspace, [&](Database& into) { return Merger(into, from, job).merge(); });
    });
}

} // namespace mps
