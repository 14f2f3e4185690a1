#include "core/workflows/exports/run_files.h"

#include "core/io/files.h"
#include "core/reports/privacy/shared_corpus.h"
#include "core/settings/setting.h"
#include "core/store/dataset_store.h"
#include "core/workflows/results/frozen_model.h"
#include "core/workflows/results/scorer.h"
#include "core/workflows/runs/enrichment.h"
#include "core/workflows/runs/run_store.h"
#include "core/workflows/workspace.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace mps {
namespace {

/// So that nobody takes such a data set for the real one.
constexpr const char* markOfSharedWords = " (words only)";

/// The run as it may leave, with a graph that is built again from that.
LoadedRun sharedRun(LoadedRun run, const Job& job) {
    const PreparedData& data = *run.withoutForks;
    RunSummary& summary = run.record.summary;
    const Redactor redactor = redactorFor(*data.dataset, UserNames::Replaced, job);
    const RunSettings settings = settingsFromJson(summary.settings);
    summary = redactedSummary(summary, redactor);
    summary.place = {};
    summary.uid.clear();
    const bool isMarked = !data.pipeline || holdsWordsOnly(summary);
    Dataset dataset{.name = summary.datasetName + (isMarked ? "" : markOfSharedWords),
                    .labels = summary.task == Task::Regression ? data.dataset->labels
                                                               : redactedLabels(data.dataset->labels, redactor),
                    .report = {std::ssize(*data.dataset)}};
    Archive fitted;
    fitted.putSection("features", data.givenFeatures);
    fitted.putSection("spectral", data.spectral);
    if (data.pipeline) {
        SharedCorpus corpus = sharedCorpus(data.dataset->messages, *data.pipeline, redactor, job);
        dataset.messages = std::move(corpus.messages);
        // The vectors of the messages would give them away, so what is left of the messages is encoded instead.
        if (data.meanings)
            fitted.putSection("meanings", StoredEncoding(Workspace({}), summary.id, settings, data.meanings->space)
                                              .meaningsOf(dataset.messages, job)
                                              .toArchive());
        fitted.putSection("messages", toArchive(corpus.pipeline));
        const Note note = Text::tr("This run was shared without its messages. Each row holds only its words that "
                                   "several authors used, so predictions can differ a little from the original's, "
                                   "whose scores these are.")
                              .note();
        std::erase(run.record.notes, note);
        run.record.notes.push_back(note);
    } else {
        dataset.graph = std::make_shared<const Graph>(redactedGraph(data, *data.dataset->graph, redactor, job));
        for (const auto& [type, own] : data.dataset->nodesInFile)
            std::ranges::copy_if(own.columns, std::back_inserter(dataset.nodesInFile[type].columns),
                                 [](const FeatureColumn& column) { return column.deviation > 0; });
    }
    // The linear model is a sum over the training messages, so it is fitted again on what is left of them.
    std::erase_if(run.model.arrays, [](const auto& entry) {
        return entry.first.starts_with("linear/") && entry.first != "linear/model" && entry.first != "linear/cost";
    });
    run.data = prepare(std::make_shared<const Dataset>(std::move(dataset)), data.settings, job, &fitted);
    return run;
}

void writeSharedRun(const Workspace& workspace, int64_t id, Database& file, const Job& job) {
    const std::optional<Fingerprint> fingerprint = fingerprintOfRun(workspace, id, {{}, job.stop});
    LoadedRun run = loadedRun(workspace, id, job);
    requireModel(run.record.summary);
    run = sharedRun(std::move(run), job);
    SQLite::Transaction transaction = file.beginWrite();
    insertRun(file, run.record, *run.data->source, run.data->fitted(), job);
    saveOutcome(file, run.record, run.model);
    if (fingerprint)
        file.saveArchive(resultOf(run.record.summary.id, "fingerprint"), fingerprint->toArchive());
    transaction.commit();
    if (run.data->pipeline && run.record.summary.task == Task::Classification) {
        BaselineData rows(*run.data, settingsFromJson(run.record.summary.settings), run.record);
        saveFrozenModel(file, run.record.summary.id, freezeRun(run.record, rows, run.model, job), job);
    }
}

/// Copies records of any kind. The source is read from one moment of its file.
class Merger {
public:
    Merger(Database& target, Database& source, const Job& job) : target_(target), source_(source), job_(job) {}

    Merged merge(const std::function<bool(const Record&)>& isWanted) {
        here_ = listRecords(target_);
        for (const RecordKind kind :
             {RecordKind::Sweep, RecordKind::Run, RecordKind::Structure, RecordKind::Discovery}) {
            const std::vector<Record> there = listRecords(source_, kind);
            for (double done = 0; const Record& record : there | std::views::reverse) {
                job_.report(Text::tr("Copying runs"), done++ / static_cast<double>(there.size()));
                if (isWanted(record))
                    take(record);
            }
        }
        return merged_;
    }

private:
    void take(const Record& there) {
        Record own = there;
        own.place.sweep = sweepHere_[there.place.sweep];
        // Each side's edits of one discovery are kept.
        if (const auto twin = std::ranges::find(here_, own.uid, &Record::uid);
            twin != here_.end() && twin->revision != own.revision)
            own.uid += formatted("/{}", own.revision);
        const auto isSame = [&](const Record& other) {
            return other.uid == own.uid ||
                   (own.place.sweep != 0 && other.place.sweep == own.place.sweep &&
                    other.place.task == own.place.task && other.status == RecordStatus::Finished);
        };
        if (const auto twin = std::ranges::find_if(here_, isSame); twin != here_.end()) {
            sweepHere_[own.kind == RecordKind::Sweep ? there.id : -1] = twin->id;
            merged_.present += own.kind == RecordKind::Sweep ? 0 : 1;
        } else if (own.status == RecordStatus::Running || own.status == RecordStatus::Interrupted) {
            ++merged_.unfinished;
        } else {
            copy(there, own);
        }
    }

    void copy(const Record& there, Record own) {
        if (!dataset_ || version_ != there.data)
            dataset_ = std::make_shared<const Dataset>(loadDataset(source_, version_ = there.data));
        // What this version cannot read is refused.
        if (own.kind == RecordKind::Run)
            settingsFromJson(loadWholeRun(source_, there.id, dataset_).record.summary.settings);
        SQLite::Transaction transaction = target_.beginWrite();
        own.data = saveDataset(target_, *dataset_, job_);
        const std::optional<Record> twin = sameSweep(target_, own);
        own = twin ? *twin : addRecord(target_, own);
        copyResults(source_, there.key(), target_, own.key(), job_);
        transaction.commit();
        sweepHere_[own.kind == RecordKind::Sweep ? there.id : -1] = own.id;
        if (own.kind == RecordKind::Run)
            merged_.runs.push_back(own.id);
        else if (!twin)
            merged_.others.push_back(own.key());
    }

    Database& target_;
    Database& source_;
    const Job& job_;
    std::vector<Record> here_;
    std::map<int64_t, int64_t> sweepHere_;
    DataVersion version_;
    DatasetPointer dataset_;
    Merged merged_;
};

void writeWholeRecord(const Workspace& workspace, RecordKey key, Database& file, const Job& job) {
    if (key.kind == RecordKind::Run && storedRun(workspace, key.id).summary.task == Task::Classification &&
        !workspace.dataset(workspace.record(key).data.dataset).isGraph)
        Scorer::load(workspace, key.id, 0, job); // It freezes a model that is not frozen yet.
    workspace.read([&](Database& source) {
        if (findRecord(source, key).kind == RecordKind::Run)
            requireModel(loadSummary(source, key.id));
        Merger(file, source, job).merge([&](const Record& record) {
            return (record.kind == key.kind && record.id == key.id) ||
                   (key.kind == RecordKind::Sweep && record.place.sweep == key.id);
        });
    });
}

} // namespace

void exportRecord(const Workspace& workspace, RecordKey key, UserNames names, const QString& path, const Job& job) {
    if (key.kind != RecordKind::Run && names != UserNames::Real)
        throw InputError(
            Text::tr("This file would hold the data whole, with its people's names. Ask for real names to write it."));
    // Through a link, as every other export is written.
    const QFileInfo target(QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path);
    const QTemporaryDir scratch(target.dir().filePath(".run-XXXXXX"));
    if (!scratch.isValid())
        failToWrite(path, scratch.errorString().toStdString());
    std::optional<Database> file;
    try {
        if (names == UserNames::Real)
            writeWholeRecord(workspace, key, file.emplace(scratch.filePath("run")), job);
        else
            writeSharedRun(workspace, key.id, file.emplace(scratch.filePath("run")), job);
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

bool holdsWordsOnly(const RunSummary& run) {
    return run.datasetName.ends_with(markOfSharedWords);
}

std::optional<Fingerprint> fingerprintOfRun(const Workspace& workspace, int64_t run, const Job& job) {
    const auto [summary, stored] = workspace.read([&](Database& database) {
        return std::pair(loadSummary(database, run), database.loadArchive(resultOf(run, "fingerprint")));
    });
    if (!stored.arrays.empty())
        return Fingerprint::fromArchive(stored);
    return holdsWordsOnly(summary) ? std::nullopt : std::optional(Fingerprint::of(*workspace.load(summary.data), job));
}

Merged mergeInto(const Workspace& workspace, const QString& source, const Job& job) {
    return Workspace::borrowed(source).read([&](Database& from) {
        listRecords(from); // A fault of the source shows before the workspace is touched.
        return workspace.use(
            [&](Database& into) { return Merger(into, from, job).merge([](const Record&) { return true; }); });
    });
}

} // namespace mps
