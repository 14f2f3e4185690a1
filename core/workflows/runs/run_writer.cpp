#include "core/workflows/runs/run_writer.h"

#include "core/base/text.h"
#include "core/store/database.h"
#include "core/store/dataset_store.h"
#include "core/workflows/runs/planned_moves.h"
#include "core/workflows/runs/score_intervals.h"

#include <QCoreApplication>
#include <QFile>
#include <QLockFile>
#include <sys/time.h>

namespace mps {
namespace {

void bindOptional(SQLite::Statement& statement, int position, std::optional<double> value) {
    if (value)
        statement.bind(position, *value);
}

void saveRanking(Database& database, int64_t run, const std::vector<RankedPath>& ranking) {
    int rank = 0;
    for (const RankedPath& path : ranking) {
        auto insert = database.query("INSERT INTO rankings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", run, ++rank,
                                     path.candidate, path.importance, static_cast<int>(path.selected), path.tiedRank);
        if (path.alone) {
            insert.bind(7, path.alone->value);
            insert.bind(8, path.alone->interval.low);
            insert.bind(9, path.alone->interval.high);
        }
        if (path.removal) {
            insert.bind(10, path.removal->microF1);
            insert.bind(11, path.removal->logLoss);
        }
        insert.exec();
    }
}

Archive planOf(const RunRecord& run) {
    Archive plan;
    plan.putSection("schema", toArchive(run.schema));
    plan.putLists("candidates", run.candidates);
    plan.putLists("split", std::vector{run.split.train, run.split.validation, run.split.test});
    if (!run.learntRows.empty())
        plan.put("learnt_rows", run.learntRows);
    return plan;
}

int64_t insertRun(Database& database, const RunRecord& run, const Dataset& dataset, const Archive& pipeline,
                  const Job& job) {
    const DatasetKey data = saveDataset(database, dataset, job);
    const RunSummary& summary = run.summary;
    database
        .query("INSERT INTO runs (dataset, label_set, settings, name, note, sweep, task, device, status, host, "
               "process) VALUES (?, ?, ?, ?, ?, nullif(?, 0), ?, ?, '', '', 0)",
               data.dataset, data.labelSet, summary.settings, summary.name, summary.note, summary.place.sweep,
               summary.place.task, summary.device)
        .exec();
    const int64_t id = database.sql().getLastInsertRowid();
    database.saveArchive(ownerOf(id, RunPart::Plan), planOf(run));
    database.saveArchive(ownerOf(id, RunPart::Pipeline), pipeline, job);
    return id;
}

void insertEpoch(Database& database, int64_t run, const EpochRecord& record) {
    auto insert =
        database.query(R"(
        INSERT INTO epochs (run, epoch, gamma, epsilon, explored, training_loss, validation_micro_f1, validation_macro_f1,
                            seconds, gamma_set_to, epsilon_set_to, sampled, accuracy_alone, importance, final_fit)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
                       run, record.epoch, record.gamma, record.epsilon, static_cast<int>(record.explored),
                       record.trainingLoss, record.validation.microF1, record.validation.macroF1, record.seconds);
    bindOptional(insert, 10, record.steering.gamma);
    bindOptional(insert, 11, record.steering.epsilon);
    bindVector(insert, 12, record.sampled);
    bindVector(insert, 13, record.accuracyAlone);
    bindVector(insert, 14, record.importance);
    insert.bind(15, static_cast<int>(record.isFinalFit));
    insert.exec();
}

void saveNotes(Database& database, const RunRecord& run) {
    Archive notes;
    notes.putNotes("notes", run.notes);
    database.saveArchive(ownerOf(run.summary.id, RunPart::Notes), notes);
}

void storeOutcome(Database& database, const RunRecord& record, const Archive& model) {
    const RunSummary& run = record.summary;
    database
        .query("UPDATE runs SET status = ?, error = ?, baseline_seconds = ? WHERE id = ?", statusName(run.status),
               run.error, record.baselineSeconds, run.id)
        .exec();
    if (run.scores)
        database
            .query(
                "UPDATE runs SET kept_epoch = ?, validation_micro_f1 = ?, validation_macro_f1 = ?, test_micro_f1 = ?, "
                "test_macro_f1 = ? WHERE id = ?",
                run.scores->keptEpoch, run.scores->validation.microF1, run.scores->validation.macroF1,
                run.scores->test.microF1, run.scores->test.macroF1, run.id)
            .exec();
    saveRanking(database, run.id, record.ranking);
    for (const ReferenceScores& reference : record.references)
        database
            .query("INSERT INTO reference_scores VALUES (?, ?, ?, ?, ?, ?, ?)", run.id,
                   static_cast<int>(reference.model), reference.validation.microF1, reference.validation.macroF1,
                   reference.test.microF1, reference.test.macroF1, reference.share)
            .exec();
    saveIntervals(database, record);
    saveNotes(database, record);
    database.removeArchive(ownerOf(run.id, RunPart::Checkpoint));
    database.removeArchive(ownerOf(run.id, RunPart::Moves));
    database.saveArchive(ownerOf(run.id, RunPart::Model), model);
}

} // namespace

RunWriter::RunWriter(Database& database, RunRecord& run, const Dataset& dataset, const Archive& pipeline,
                     const PlannedMoves& moves, const Job& job)
    : database_(database), run_(run) {
    SQLite::Transaction transaction = database.beginWrite();
    run.summary.id = insertRun(database, run, dataset, pipeline, job);
    saveMoves(database, run.summary.id, moves);
    claim();
    transaction.commit();
}

RunWriter::RunWriter(Database& database, RunRecord& run) : database_(database), run_(run) {
    SQLite::Transaction transaction = database.beginWrite();
    if (loadSummary(database, run.summary.id).status != RunStatus::Interrupted)
        throw InputError(Text::tr("Run {0} was not interrupted, so there is nothing to resume.").with(run.summary.id));
    const Archive checkpoint = loadRunPart(database, run.summary.id, RunPart::Checkpoint);
    const int epochsKept = checkpoint.contains("epoch") ? checkpoint.value<int>("epoch") : 0;
    saveMoves(database, run.summary.id, withMovesOf(run.history, loadMoves(database, run.summary.id)));
    database.query("DELETE FROM epochs WHERE run = ? AND epoch > ?", run.summary.id, epochsKept).exec();
    run.history.resize(epochsKept);
    claim();
    transaction.commit();
}

RunWriter::~RunWriter() = default;

void RunWriter::claim() {
    const int64_t id = id_ = run_.summary.id;
    lock_ = tryToLock(database_, id);
    if (!lock_)
        throw InputError(
            Text::tr("Run {0} cannot be locked: another process has it, or the folder of {1} is read-only.")
                .with(id, database_.path().toStdString()));
    database_
        .query("UPDATE runs SET status = 'running', device = ?, host = ?, process = ? WHERE id = ?",
               run_.summary.device, QSysInfo::machineHostName().toStdString(),
               static_cast<int64_t>(QCoreApplication::applicationPid()), id)
        .exec();
    saveNotes(database_, run_);
    run_.summary = loadSummary(database_, id);
    clerk_ = std::jthread(std::bind_front(&RunWriter::keepWriting, this));
}

void RunWriter::keepWriting(const std::stop_token& stop) {
    std::condition_variable_any never;
    for (std::unique_lock lock(mutex_); !stop.stop_requested();) {
        never.wait_for(lock, stop, std::chrono::seconds(1), [] { return false; });
        const bool hasEpochs = !waiting_.empty();
        lock.unlock();
        utimes(QFile::encodeName(lock_->fileName()).constData(), nullptr);
        std::exception_ptr failure;
        try {
            if (hasEpochs)
                write();
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        failure_ = failure;
    }
}

void RunWriter::write(const std::function<void()>& more) {
    const std::scoped_lock writing(writing_);
    std::unique_lock lock(mutex_);
    const std::vector<EpochRecord> epochs = waiting_;
    lock.unlock();
    SQLite::Transaction transaction = database_.beginWrite();
    for (const EpochRecord& record : epochs)
        insertEpoch(database_, id_, record);
    if (more)
        more();
    transaction.commit();
    lock.lock();
    waiting_.erase(waiting_.begin(), waiting_.begin() + std::ssize(epochs));
}

void RunWriter::addEpoch(const EpochRecord& record) {
    {
        const std::scoped_lock lock(mutex_);
        if (failure_)
            std::rethrow_exception(failure_);
        waiting_.push_back(record);
    }
    if (record.steering != Steering())
        write();
    run_.history.push_back(record);
    run_.summary.epochsDone = record.epoch;
}

void RunWriter::saveCheckpoint(int epoch, Archive checkpoint, const Job& job) {
    checkpoint.putValue("epoch", epoch);
    write([&] { database_.saveArchive(ownerOf(id_, RunPart::Checkpoint), checkpoint, job); });
}

void RunWriter::finish(const Archive& model) {
    write([&] { storeOutcome(database_, run_, model); });
}

int64_t storeEndedRun(Database& database, const WholeRun& whole, const Job& job) {
    const RunRecord& run = whole.record;
    SQLite::Transaction transaction = database.beginWrite();
    RunRecord copy = run;
    copy.summary.id = insertRun(database, run, *whole.dataset, whole.pipeline, job);
    database
        .query("UPDATE runs SET uid = ?, created = ? WHERE id = ?", run.summary.uid, run.summary.created,
               copy.summary.id)
        .exec();
    for (const EpochRecord& record : run.history)
        insertEpoch(database, copy.summary.id, record);
    storeOutcome(database, copy, whole.model);
    transaction.commit();
    return copy.summary.id;
}

} // namespace mps
