#include "core/workflows/runs/run_store.h"

#include "core/base/text.h"
#include "core/store/database.h"
#include "core/store/dataset_store.h"
#include "core/workflows/runs/score_intervals.h"

#include <QLockFile>

#include <set>

namespace mps {
namespace {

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
        SELECT runs.*, datasets.name AS dataset_name, (SELECT count(*) FROM epochs WHERE run = runs.id) AS epochs_done,
            (SELECT discovered FROM label_sets WHERE id = label_set) AS discovered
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
                        .epochsDone = row.getColumn("epochs_done").getInt(),
                        .uid = text("uid"),
                        .name = text("name"),
                        .note = text("note"),
                        .place = {row.getColumn("sweep").getInt64(), row.getColumn("task").getInt()},
                        .hasDiscoveredLabels = row.getColumn("discovered").getInt() != 0});
        if (row.isColumnNull("kept_epoch"))
            continue;
        const StoredIntervals intervals(database, runs.back().id);
        runs.back().scores = {row.getColumn("kept_epoch").getInt(),
                              intervals.of(scoresOf(row, "validation"), Part::Validation),
                              intervals.of(scoresOf(row, "test"), Part::Test)};
    }
    return runs;
}

std::optional<double> optionalOf(const SQLite::Column& column) {
    return column.isNull() ? std::nullopt : std::optional(column.getDouble());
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

std::vector<ReferenceScores> loadReferences(Database& database, int64_t run) {
    std::vector<ReferenceScores> references;
    const StoredIntervals intervals(database, run);
    for (auto row = database.query("SELECT * FROM reference_scores WHERE run = ? ORDER BY model", run);
         row.executeStep();) {
        const auto model = static_cast<Reference>(row.getColumn("model").getInt());
        references.push_back({model, intervals.of(scoresOf(row, "validation"), Part::Validation, model),
                              intervals.of(scoresOf(row, "test"), Part::Test, model),
                              row.getColumn("share").getDouble()});
    }
    return references;
}

/// Call inside a transaction.
RunRecord readRun(Database& database, int64_t run) {
    const RunSummary summary = loadSummary(database, run);
    const Archive plan = database.loadArchive(ownerOf(run, RunPart::Plan));
    const auto split = plan.lists<std::vector<int>>("split");
    const Archive notes = database.loadArchive(ownerOf(run, RunPart::Notes));
    auto seconds = database.query("SELECT baseline_seconds FROM runs WHERE id = ?", run);
    seconds.executeStep();
    RunRecord record{summary,
                     schemaFromArchive(plan.section("schema")),
                     plan.lists<MetaPath>("candidates"),
                     Split{split.at(0), split.at(1), split.at(2)},
                     loadHistory(database, run),
                     loadRanking(database, run),
                     loadReferences(database, run),
                     notes.arrays.empty() ? std::vector<Note>() : notes.notes("notes"),
                     seconds.getColumn(0).getDouble(),
                     plan.contains("learnt_rows") ? plan.get<int>("learnt_rows") : std::vector<int>()};
    requireSound(record, record.schema.types[record.schema.target].count);
    return record;
}

bool isComplete(const WholeRun& run) {
    const RunRecord& record = run.record;
    if (!run.dataset->graph && (!run.pipeline.contains("messages/word_vectors") ||
                                run.dataset->messages.size() != run.dataset->labels.ofNode.size()))
        return false;
    if (!record.summary.scores)
        return record.summary.status != RunStatus::Finished;
    const std::array parts{"paths", "path_weights", "blend", "test_predictions/items", "weights/decoder/output"};
    return record.ranking.size() == record.candidates.size() && !record.history.empty() &&
           std::ranges::all_of(parts, [&](const char* name) { return run.model.contains(name); }) &&
           std::ranges::all_of(run.model.get<int>("paths"),
                               [&](int path) { return run.model.contains(formatted("weights/encoder/{}", path)); });
}

} // namespace

std::vector<RunSummary> listRuns(Database& database) {
    markDeadRuns(database);
    return summaries(database, std::nullopt);
}

RunSummary loadSummary(Database& database, int64_t run) {
    const std::vector<RunSummary> found = summaries(database, run);
    if (found.empty())
        throw InputError(Text::tr("There is no run {0} in {1}.").with(run, database.path().toStdString()));
    return found.front();
}

RunRecord loadRun(Database& database, int64_t run) {
    markDeadRuns(database);
    const SQLite::Transaction snapshot(database.sql());
    return readRun(database, run);
}

WholeRun loadWholeRun(Database& database, int64_t run, const WholeRun& earlier) {
    markDeadRuns(database);
    const SQLite::Transaction snapshot(database.sql());
    WholeRun whole{readRun(database, run), earlier.dataset, loadRunPart(database, run, RunPart::Pipeline),
                   loadRunPart(database, run, RunPart::Model)};
    if (!whole.dataset || earlier.record.summary.data != whole.record.summary.data)
        whole.dataset = std::make_shared<const Dataset>(loadDataset(database, whole.record.summary.data));
    if (!isComplete(whole))
        throw InputError(
            Text::tr("Run {0} of {1} is damaged: a part of it is missing. Use a backup or export it again.")
                .with(run, database.path().toStdString()));
    requireSound(whole.record, whole.dataset->labels.ofNode.size());
    return whole;
}

std::string ownerOf(int64_t run, RunPart part) {
    constexpr std::array names{"pipeline", "model", "checkpoint", "plan", "notes", "moves", "intervals"};
    return formatted("run/{}/{}", run, names.at(static_cast<size_t>(part)));
}

std::unique_ptr<QLockFile> tryToLock(const Database& database, int64_t run) {
    auto lock =
        std::make_unique<QLockFile>(QStringLiteral("%1.run-%2.lock").arg(database.path(), QString::number(run)));
    lock->setStaleLockTime(silenceOfDeadRun);
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

void annotateRun(Database& database, int64_t run, const std::string& name, const std::string& note) {
    database.query("UPDATE runs SET name = ?, note = ? WHERE id = ?", name, note, loadSummary(database, run).id).exec();
}

void deleteRuns(Database& database, const std::vector<int64_t>& runs, int64_t sweep) {
    markDeadRuns(database);
    database.sql().exec("PRAGMA secure_delete = ON");
    SQLite::Transaction transaction = database.beginWrite();
    for (const int64_t run : std::set(runs.begin(), runs.end())) {
        if (loadSummary(database, run).status == RunStatus::Running)
            throw InputError(Text::tr("Run {0} is running. Stop it first.").with(run));
        database.query("DELETE FROM arrays WHERE owner GLOB ?", formatted("run/{}/*", run)).exec();
        database.query("DELETE FROM runs WHERE id = ?", run).exec();
    }
    database.query("DELETE FROM sweeps WHERE id = ?", sweep).exec();
    dropUnusedData(database);
    transaction.commit();
}

Archive loadRunPart(Database& database, int64_t run, RunPart part) {
    return database.loadArchive(ownerOf(run, part));
}

} // namespace mps
