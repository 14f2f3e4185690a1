#include "core/workflows/exports/run_files.h"

#include "core/evaluation/linear_svm.h"
#include "core/features/linear_features.h"
#include "core/io/files.h"
#include "core/reports/privacy/shared_corpus.h"
#include "core/settings/setting.h"
#include "core/store/dataset_store.h"
#include "core/store/sweep_store.h"
#include "core/workflows/runs/run_writer.h"
#include "core/workflows/runs/stored_runs.h"
#include "core/workflows/workspace_access.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QUuid>

namespace mps {
namespace {

/// The stored solution is a sum over the training messages, so it is fitted again on what is left of them.
void refitLinearModel(WholeRun& run, const Job& job) {
    if (!run.model.contains("linear/model"))
        return;
    const bool hasTime = static_cast<Reference>(run.model.value<int>("linear/model")) == Reference::LinearTextAndTime;
    putMatrix(run.model, "linear/dual",
              fitLinearSvm(LinearFeatures(run.dataset->messages, job).matrix(hasTime), run.dataset->labels,
                           run.record.learningSplit().train, {}, job)
                  .dual);
}

WholeRun runToShare(LoadedRun loaded, UserNames names, const Job& job) {
    const PreparedData& data = *loaded.data;
    WholeRun run{std::move(loaded.record), data.dataset, data.fitted(), std::move(loaded.model)};
    RunSummary& summary = run.record.summary;
    summary.place = {};
    const Redactor redactor = redactorFor(*data.dataset, names, job);
    if (!redactor.isOn())
        return run;

    summary = redactedSummary(summary, redactor);
    summary.uid = QUuid::createUuid().toString(QUuid::Id128).toStdString();
    Dataset dataset{.name = summary.datasetName,
                    .labels = redactedLabels(data.dataset->labels, redactor),
                    .report = {data.dataset->report.imported}};
    run.pipeline = {};
    run.pipeline.putSection("features", data.givenFeatures);
    if (data.pipeline) {
        SharedCorpus corpus = sharedCorpus(data.dataset->messages, *data.pipeline, redactor, job);
        dataset.messages = std::move(corpus.messages);
        run.pipeline.putSection("messages", toArchive(corpus.pipeline));
        const Note note = Text::tr("This run was shared without its messages. Each row holds only its words that "
                                   "several authors used, so predictions can differ a little from the original's, "
                                   "whose scores these are.")
                              .note();
        std::erase(run.record.notes, note);
        run.record.notes.push_back(note);
    } else {
        dataset.graph = std::make_shared<const Graph>(redactedGraph(data, *data.dataset->graph, redactor, job));
    }
    run.dataset = std::make_shared<const Dataset>(std::move(dataset));
    refitLinearModel(run, job);
    return run;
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
    Dataset datasetOf(DatasetKey key) {
        const SQLite::Transaction snapshot(source_.sql());
        return loadDataset(source_, key);
    }

    int64_t copy(int64_t id, SweepTask place) {
        last_ = loadWholeRun(source_, id, last_);
        last_.record.summary.place = place;
        settingsFromJson(last_.record.summary.settings); // Refuses settings that this version cannot read.
        return storeEndedRun(target_, last_, job_);
    }

    Database& target_;
    Database& source_;
    const Job& job_;
    std::map<int64_t, int64_t> sweepHere_;
    WholeRun last_;
};

} // namespace

void exportRunFile(const QString& workspace, int64_t run, UserNames names, const QString& path, const Job& job) {
    LoadedRun loaded = loadedRun(workspace, run, job);
    loaded.requireModel();
    const WholeRun shared = runToShare(std::move(loaded), names, job);
    // Through a link, as every other export is written.
    const QFileInfo target(QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path);
    const QTemporaryDir scratch(target.dir().filePath(".run-XXXXXX"));
    if (!scratch.isValid())
        failToWrite(path, scratch.errorString().toStdString());
    job.report(Text::tr("Writing the run"));
    std::optional<Database> file;
    try {
        storeEndedRun(file.emplace(scratch.filePath("run")), shared, job);
    } catch (const SQLite::Exception& error) {
        failToWrite(path, file ? file->causeOf(error) : error.what());
    }
    file.reset();
    std::error_code error;
    std::filesystem::rename(QFileInfo(scratch.filePath("run")).filesystemFilePath(), target.filesystemFilePath(),
                            error);
    if (error)
        failToWrite(path, error.message());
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
