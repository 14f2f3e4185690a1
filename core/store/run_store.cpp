#include "core/store/run_store.h"

#include "core/base/text.h"
#include "core/store/database.h"
#include "core/store/dataset_store.h"

#include <QCoreApplication>
#include <QLockFile>

namespace mps {
namespace {

std::string ownerOf(int64_t run, RunPart part) {
    constexpr std::array names{"pipeline", "model", "checkpoint"};
    return formatted("run/{}/{}", run, names.at(static_cast<size_t>(part)));
}

std::string planOwner(int64_t run) {
    return formatted("run/{}/plan", run);
}

/// Null while a live process holds it.
std::unique_ptr<QLockFile> tryToLock(const Database& database, int64_t run) {
    auto lock =
        std::make_unique<QLockFile>(QStringLiteral("%1.run-%2.lock").arg(database.path(), QString::number(run)));
    lock->setStaleLockTime(0); // Age alone says nothing: a run may take days.
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

void markDeadRuns(Database& database) {
    std::vector<int64_t> running;
    for (auto rows = database.query("SELECT id FROM runs WHERE status = 'running'"); rows.executeStep();)
        running.push_back(rows.getColumn(0).getInt64());
    for (const int64_t run : running)
        if (const auto lock = tryToLock(database, run))
            database.query("UPDATE runs SET status = 'interrupted' WHERE id = ? AND status = 'running'", run).exec();
}

RunStatus statusOf(const std::string& name) {
    for (const RunStatus status : {RunStatus::Running, RunStatus::Finished, RunStatus::Stopped, RunStatus::Interrupted})
        if (name == statusName(status))
            return status;
    return RunStatus::Failed;
}

Scores scoresOf(const SQLite::Statement& row, const std::string& part) {
    return {row.getColumn((part + "_micro_f1").c_str()).getDouble(),
            row.getColumn((part + "_macro_f1").c_str()).getDouble()};
}

/// Of one run, or of all.
std::vector<RunSummary> summaries(Database& database, std::optional<int64_t> run) {
    auto row = database.query(R"(
        SELECT runs.*, datasets.name AS dataset_name, (SELECT count(*) FROM epochs WHERE run = runs.id) AS epochs_done
        FROM runs JOIN datasets ON datasets.id = dataset WHERE ?1 IS NULL OR runs.id = ?1 ORDER BY runs.id DESC)");
    if (run)
        row.bind(1, *run);
    std::vector<RunSummary> runs;
    while (row.executeStep()) {
        const auto text = [&](const char* column) { return row.getColumn(column).getString(); };
        runs.push_back({.id = row.getColumn("id").getInt64(),
                        .status = statusOf(text("status")),
                        .error = text("error"),
                        .created = text("created"),
                        .data = {row.getColumn("dataset").getInt64(), row.getColumn("label_set").getInt64()},
                        .datasetName = text("dataset_name"),
                        .settings = text("settings"),
                        .device = text("device"),
                        .epochsDone = row.getColumn("epochs_done").getInt()});
        if (!row.isColumnNull("kept_epoch"))
            runs.back().scores = {row.getColumn("kept_epoch").getInt(), scoresOf(row, "validation"),
                                  scoresOf(row, "test")};
    }
    return runs;
}

std::optional<double> optionalOf(const SQLite::Column& column) {
    return column.isNull() ? std::nullopt : std::optional(column.getDouble());
}

void bindOptional(SQLite::Statement& statement, int position, std::optional<double> value) {
    if (value)
        statement.bind(position, *value);
}

std::vector<EpochRecord> loadHistory(Database& database, int64_t run) {
    std::vector<EpochRecord> history;
    for (auto row = database.query("SELECT * FROM epochs WHERE run = ? ORDER BY epoch", run); row.executeStep();)
        history.push_back(
            {.epoch = row.getColumn("epoch").getInt(),
             .gamma = row.getColumn("gamma").getDouble(),
             .epsilon = row.getColumn("epsilon").getDouble(),
             .steering = {optionalOf(row.getColumn("gamma_set_to")), optionalOf(row.getColumn("epsilon_set_to"))},
             .explored = row.getColumn("explored").getInt() != 0,
             .isFinalFit = row.getColumn("final_fit").getInt() != 0,
             .sampled = vectorOf<int>(row.getColumn("sampled")),
             .accuracyAlone = vectorOf<double>(row.getColumn("accuracy_alone")),
             .importance = vectorOf<double>(row.getColumn("importance")),
             .trainingLoss = row.getColumn("training_loss").getDouble(),
             .validation = scoresOf(row, "validation"),
             .seconds = row.getColumn("seconds").getDouble()});
    return history;
}

std::vector<RankedPath> loadRanking(Database& database, int64_t run) {
    std::vector<RankedPath> ranking;
    for (auto row = database.query("SELECT * FROM rankings WHERE run = ? ORDER BY rank", run); row.executeStep();) {
        const auto number = [&](const char* column) { return row.getColumn(column).getDouble(); };
        ranking.push_back({.candidate = row.getColumn("candidate").getInt(),
                           .importance = number("importance"),
                           .selected = row.getColumn("selected").getInt() != 0,
                           .tiedRank = row.getColumn("tied_rank").getInt()});
        if (!row.isColumnNull("accuracy_alone"))
            ranking.back().alone = {number("accuracy_alone"), {number("accuracy_low"), number("accuracy_high")}};
        if (!row.isColumnNull("f1_lost_without"))
            ranking.back().removal = {number("f1_lost_without"), number("loss_added_without")};
    }
    return ranking;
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

std::vector<ReferenceScores> loadReferences(Database& database, int64_t run) {
    std::vector<ReferenceScores> references;
    for (auto row = database.query("SELECT * FROM reference_scores WHERE run = ? ORDER BY model", run);
         row.executeStep();)
        references.push_back({static_cast<Reference>(row.getColumn("model").getInt()), scoresOf(row, "validation"),
                              scoresOf(row, "test"), row.getColumn("share").getDouble()});
    return references;
}

std::string notesOwner(int64_t run) {
    return formatted("run/{}/notes", run);
}

Archive planOf(const RunRecord& run) {
    Archive plan;
    plan.putSection("schema", toArchive(run.schema));
    plan.putLists("candidates", run.candidates);
    plan.putLists("split", std::vector{run.split.train, run.split.validation, run.split.test});
    return plan;
}

} // namespace

std::vector<RunSummary> listRuns(Database& database) {
    markDeadRuns(database);
    return summaries(database, std::nullopt);
}

RunRecord loadRun(Database& database, int64_t run) {
    markDeadRuns(database);
    const SQLite::Transaction snapshot(database.sql());
    const std::vector<RunSummary> found = summaries(database, run);
    if (found.empty())
        throw InputError(Text::tr("There is no run {0} in {1}.").with(run, database.path().toStdString()));
    const Archive plan = database.loadArchive(planOwner(run));
    const auto split = plan.lists<std::vector<int>>("split");
    const Archive notes = database.loadArchive(notesOwner(run));
    auto seconds = database.query("SELECT baseline_seconds FROM runs WHERE id = ?", run);
    seconds.executeStep();
    return {found.front(),
            schemaFromArchive(plan.section("schema")),
            plan.lists<MetaPath>("candidates"),
            Split{split.at(0), split.at(1), split.at(2)},
            loadHistory(database, run),
            loadRanking(database, run),
            loadReferences(database, run),
            notes.arrays.empty() ? std::vector<std::string>() : notes.lists<std::string>("notes"),
            seconds.getColumn(0).getDouble()};
}

Archive loadRunPart(Database& database, int64_t run, RunPart part) {
    return database.loadArchive(ownerOf(run, part));
}

RunWriter::RunWriter(Database& database, RunRecord& run, const Dataset& dataset, const Archive& pipeline,
                     const Job& job)
    : database_(database), run_(run) {
    SQLite::Transaction transaction = database.beginWrite();
    const DatasetKey data = saveDataset(database, dataset, job);
    database
        .query("INSERT INTO runs (dataset, label_set, settings, status, device, host, process) VALUES (?, ?, ?, '', "
               "'', '', 0)",
               data.dataset, data.labelSet, run.summary.settings)
        .exec();
    run.summary.id = database.sql().getLastInsertRowid();
    database.saveArchive(planOwner(run.summary.id), planOf(run));
    database.saveArchive(ownerOf(run.summary.id, RunPart::Pipeline), pipeline, job);
    claim();
    transaction.commit();
}

RunWriter::RunWriter(Database& database, RunRecord& run) : database_(database), run_(run) {
    SQLite::Transaction transaction = database.beginWrite();
    if (summaries(database, run.summary.id).at(0).status != RunStatus::Interrupted)
        throw InputError(Text::tr("Run {0} was not interrupted, so there is nothing to resume.").with(run.summary.id));
    const Archive checkpoint = loadRunPart(database, run.summary.id, RunPart::Checkpoint);
    const int epochsKept = checkpoint.contains("epoch") ? checkpoint.value<int>("epoch") : 0;
    database.query("DELETE FROM epochs WHERE run = ? AND epoch > ?", run.summary.id, epochsKept).exec();
    run.history.resize(epochsKept);
    claim();
    transaction.commit();
}

RunWriter::~RunWriter() = default;

void RunWriter::claim() {
    const int64_t id = run_.summary.id;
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
    run_.summary = summaries(database_, id).at(0);
}

void RunWriter::addEpoch(const EpochRecord& record) {
    auto insert =
        database_.query(R"(
        INSERT INTO epochs (run, epoch, gamma, epsilon, explored, training_loss, validation_micro_f1, validation_macro_f1,
                            seconds, gamma_set_to, epsilon_set_to, sampled, accuracy_alone, importance, final_fit)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
                        run_.summary.id, record.epoch, record.gamma, record.epsilon, static_cast<int>(record.explored),
                        record.trainingLoss, record.validation.microF1, record.validation.macroF1, record.seconds);
    bindOptional(insert, 10, record.steering.gamma);
    bindOptional(insert, 11, record.steering.epsilon);
    bindVector(insert, 12, record.sampled);
    bindVector(insert, 13, record.accuracyAlone);
    bindVector(insert, 14, record.importance);
    insert.bind(15, static_cast<int>(record.isFinalFit));
    insert.exec();
    run_.history.push_back(record);
    run_.summary.epochsDone = record.epoch;
}

void RunWriter::saveCheckpoint(int epoch, Archive checkpoint, const Job& job) {
    checkpoint.putValue("epoch", epoch);
    SQLite::Transaction transaction = database_.beginWrite();
    database_.saveArchive(ownerOf(run_.summary.id, RunPart::Checkpoint), checkpoint, job);
    transaction.commit();
}

void RunWriter::finish(const Archive& model) {
    const RunSummary& run = run_.summary;
    SQLite::Transaction transaction = database_.beginWrite();
    database_
        .query("UPDATE runs SET status = ?, error = ?, baseline_seconds = ? WHERE id = ?", statusName(run.status),
               run.error, run_.baselineSeconds, run.id)
        .exec();
    if (run.scores)
        database_
            .query(
                "UPDATE runs SET kept_epoch = ?, validation_micro_f1 = ?, validation_macro_f1 = ?, test_micro_f1 = ?, "
                "test_macro_f1 = ? WHERE id = ?",
                run.scores->keptEpoch, run.scores->validation.microF1, run.scores->validation.macroF1,
                run.scores->test.microF1, run.scores->test.macroF1, run.id)
            .exec();
    saveRanking(database_, run.id, run_.ranking);
    for (const ReferenceScores& reference : run_.references)
        database_
            .query("INSERT INTO reference_scores VALUES (?, ?, ?, ?, ?, ?, ?)", run.id,
                   static_cast<int>(reference.model), reference.validation.microF1, reference.validation.macroF1,
                   reference.test.microF1, reference.test.macroF1, reference.share)
            .exec();
    Archive notes;
    notes.putLists("notes", run_.notes);
    database_.saveArchive(notesOwner(run.id), notes);
    database_.removeArchive(ownerOf(run.id, RunPart::Checkpoint));
    database_.saveArchive(ownerOf(run.id, RunPart::Model), model);
    transaction.commit();
}

} // namespace mps
