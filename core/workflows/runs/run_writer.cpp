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
RunWriter::RunWriter(Database& database, RunRecord& run, const Dataset& dataset, const Archive& pipeline,
                     const PlannedMoves& moves, const Job& job)
    : database_(database), run_(run) {
    SQLite::Transaction transaction = database.beginWrite();
    insertRun(database, run, dataset, pipeline, job);
    saveMoves(database, run.summary.id, moves);
    claim();
    transaction.commit();
}

RunWriter::RunWriter(Database& database, RunRecord& run) : database_(database), run_(run) {
    SQLite::Transaction transaction = database.beginWrite();
    if (loadSummary(database, run.summary.id).status != RecordStatus::Interrupted)
        throw InputError(Text::tr("Run {0} was not interrupted, so there is nothing to resume.").with(run.summary.id));
    const Archive checkpoint = database.loadArchive(resultOf(run.summary.id, "checkpoint"));
    const int epochsKept = checkpoint.contains("epoch") ? checkpoint.value<int>("epoch") : 0;
    saveMoves(database, run.summary.id, withMovesOf(run.history, loadMoves(database, run.summary.id)));
    run.rewindTo(epochsKept);
    saveEpochs(database, run.summary.id, run.history);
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
    run_.summary.status = RecordStatus::Running;
    saveState(database_, run_);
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
    if (!epochs.empty())
        saveEpochs(database_, id_, epochs);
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
    run_.addEpoch(record);
}

void RunWriter::saveCheckpoint(int epoch, Archive checkpoint, const Job& job) {
    checkpoint.putValue("epoch", epoch);
    write([&] { database_.saveArchive(resultOf(id_, "checkpoint"), checkpoint, job); });
}

void RunWriter::finish(const Archive& model) {
    write([&] { saveOutcome(database_, run_, model); });
}

} // namespace mps
