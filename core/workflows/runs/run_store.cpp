#include "core/workflows/runs/run_store.h"

#include "core/settings/setting.h"
#include "core/workflows/runs/candidates.h"
#include "core/workflows/runs/planned_moves.h"
#include "core/workflows/runs/ranking.h"
#include "core/workflows/runs/score_intervals.h"

namespace mps {
namespace {

/// A run's own scores stand among those of the references, as this model.
constexpr int ownModel = -1;

template <typename Field>
constexpr bool isFlattened = std::is_same_v<Field, std::vector<Stage>> || std::is_same_v<Field, std::vector<PathMove>>;

std::vector<double> asDoubles(const std::vector<int>& numbers) {
    return {numbers.begin(), numbers.end()};
}

/// Runs of earlier versions have none of the fields of the search.
bool lacks(const Archive& archive, const std::string& name) {
    return name.starts_with("search/") && !archive.contains("search/exploring_trials");
}

/// Each field of the rows is an array of doubles, or a list of lists of them. `fieldsOf(row, visit)` calls
/// `visit(name, field)` for each.
template <typename Row, typename FieldsOf>
Archive archiveOfRows(std::vector<Row> rows, const FieldsOf& fieldsOf) {
    std::map<std::string, std::vector<double>> numbers;
    std::map<std::string, std::vector<std::vector<double>>> lists;
    for (Row& row : rows) {
        fieldsOf(row, [&]<typename Field>(const char* name, const Field& field) {
            if constexpr (std::is_arithmetic_v<Field>)
                numbers[name].push_back(field);
            else if constexpr (std::is_same_v<Field, std::optional<double>>)
                numbers[name].push_back(field.value_or(NAN));
            else if constexpr (isFlattened<Field>)
                lists[name].push_back(asDoubles(flattened(field)));
            else
                lists[name].emplace_back(field.begin(), field.end());
        });
    }
    Archive archive;
    for (const auto& [name, values] : numbers)
        archive.put(name, values);
    for (const auto& [name, values] : lists)
        archive.putLists(name, values);
    return archive;
}

template <typename Row, typename FieldsOf>
std::vector<Row> rowsFromArchive(const Archive& archive, const char* firstName, const FieldsOf& fieldsOf) {
    std::vector<Row> rows(archive.arrays.empty() ? 0 : archive.get<double>(firstName).size());
    std::map<std::string, std::vector<double>> numbers;
    std::map<std::string, std::vector<std::vector<double>>> lists;
    for (size_t place = 0; place < rows.size(); ++place) {
        fieldsOf(rows[place], [&]<typename Field>(const char* name, Field& field) {
            if (lacks(archive, name))
                return;
            if constexpr (requires { field.size(); }) {
                const auto& own = place == 0 ? lists[name] = archive.lists<std::vector<double>>(name) : lists[name];
                Archive::require(own.size() == rows.size(), name);
                if constexpr (std::is_same_v<Field, std::vector<Stage>>)
                    field = stagesOf({own[place].begin(), own[place].end()});
                else if constexpr (isFlattened<Field>)
                    field = pathMovesOf({own[place].begin(), own[place].end()});
                else
                    field.assign(own[place].begin(), own[place].end());
            } else {
                const auto& own = place == 0 ? numbers[name] = archive.get<double>(name) : numbers[name];
                Archive::require(own.size() == rows.size(), name);
                if (!std::isnan(own[place]))
                    field = static_cast<Field>(own[place]);
            }
        });
    }
    return rows;
}

constexpr auto fieldsOfEpoch = [](EpochRecord& record, const auto& visit) {
    visit("epoch", record.epoch);
    visit("gamma", record.gamma);
    visit("epsilon", record.epsilon);
    visit("gamma_set_to", record.steering.gamma);
    visit("epsilon_set_to", record.steering.epsilon);
    visit("explored", record.explored);
    visit("final_fit", record.isFinalFit);
    visit("sampled", record.sampled);
    visit("accuracy_alone", record.accuracyAlone);
    visit("importance", record.importance);
    visit("training_loss", record.trainingLoss);
    visit("validation_micro_f1", record.validation.primary);
    visit("validation_macro_f1", record.validation.secondary);
    visit("seconds", record.seconds);
    visit("search/path_moves", record.steering.paths);
    visit("search/found", record.found);
    visit("search/exploring_trials", record.exploringTrials);
    visit("search/in_use", record.inUse);
};

struct ScoreRow {
    int model = ownModel;
    double share = 1;
    Scores validation;
    Scores test;
};

constexpr auto fieldsOfScores = [](ScoreRow& row, const auto& visit) {
    visit("model", row.model);
    visit("share", row.share);
    visit("validation_micro_f1", row.validation.primary);
    visit("validation_macro_f1", row.validation.secondary);
    visit("test_micro_f1", row.test.primary);
    visit("test_macro_f1", row.test.secondary);
};

/// Its summary, references and the time that they took.
RunRecord scoredRun(Database& database, const Record& record) {
    RunRecord run{{record, record.facts["device"].toString().toStdString(), record.facts["epochs"].toInt()}};
    RunSettings settings;
    settingNamed("predict").set(settings, QJsonValue::fromJson(record.settings)["predict"].toString("auto"));
    run.summary.task = std::max(settings.task, Task::Classification);
    run.baselineSeconds = record.facts["baseline_seconds"].toDouble();
    const auto rows =
        rowsFromArchive<ScoreRow>(database.loadArchive(resultOf(record.id, "scores")), "model", fieldsOfScores);
    if (rows.empty())
        return run;
    const StoredIntervals intervals(database, record.id);
    for (const ScoreRow& row : rows) {
        const auto model = row.model == ownModel ? std::nullopt : std::optional(static_cast<Reference>(row.model));
        const MeasuredScores validation = intervals.of(row.validation, Part::Validation, model);
        const MeasuredScores test = intervals.of(row.test, Part::Test, model);
        if (model)
            run.references.push_back({*model, validation, test, row.share});
        else
            run.summary.scores = {record.facts["kept_epoch"].toInt(), validation, test};
    }
    return run;
}

RunRecord readRun(Database& database, int64_t id) {
    RunRecord run = scoredRun(database, findRecord(database, {RecordKind::Run, id}));
    const Archive plan = database.loadArchive(resultOf(id, "plan"));
    const auto split = plan.lists<std::vector<int>>("split");
    run.schema = schemaFromArchive(plan.section("schema"));
    run.candidates = plan.lists<MetaPath>("candidates");
    run.split = {split.at(0), split.at(1), split.at(2)};
    if (plan.contains("learnt_rows"))
        run.learntRows = plan.get<int>("learnt_rows");
    if (plan.contains("guessed/steering"))
        run.guesses = {plan.get<int>("guessed/training"), plan.get<int>("guessed/steering"),
                       plan.lists<ClassSet>("guessed/classes")};
    for (const std::string& piece : database.ownersBelow(resultOf(id, "epochs")))
        for (const EpochRecord& record :
             rowsFromArchive<EpochRecord>(database.loadArchive(piece), "epoch", fieldsOfEpoch))
            run.addEpoch(record);
    if (plan.contains("origin/run"))
        run.origin = {plan.value<int64_t>("origin/run"), plan.value<int>("origin/epoch"),
                      plan.get<double>("origin/validation")};
    run.ranking = rankingFromArchive(database.loadArchive(resultOf(id, "ranking")));
    if (const Archive notes = database.loadArchive(resultOf(id, "notes")); !notes.arrays.empty())
        run.notes = notes.notes("notes");
    requireSound(run, run.schema.types[run.schema.target].count);
    return run;
}

bool isComplete(const WholeRun& run) {
    const RunRecord& record = run.record;
    if (!run.dataset->graph && !run.pipeline.contains("messages/word_vectors"))
        return false;
    if (!record.summary.scores)
        return record.summary.status != RecordStatus::Finished;
    std::vector parts{"paths", "path_weights", "weights/decoder/output"};
    if (record.summary.task == Task::Classification)
        parts.insert(parts.end(), {"blend", "test_predictions/items"});
    return record.ranking.size() == record.candidates.size() && !record.history.empty() &&
           std::ranges::all_of(parts, [&](const char* name) { return run.model.contains(name); }) &&
           std::ranges::all_of(run.model.get<int>("paths"), [&](int path) {
               return path >= 0 && path < std::ssize(record.candidates) &&
                      run.model.contains(formatted("weights/encoder/{}", path));
           });
}

} // namespace

std::vector<RunSummary> storedRuns(const Workspace& workspace) {
    std::vector<RunSummary> runs;
    if (workspace.exists())
        workspace.read([&](Database& database) {
            for (const Record& record : listRecords(database, RecordKind::Run))
                runs.push_back(scoredRun(database, record).summary);
        });
    return runs;
}

RunRecord storedRun(const Workspace& workspace, int64_t run) {
    return workspace.read([&](Database& database) { return readRun(database, run); });
}

RunSummary loadSummary(Database& database, int64_t run) {
    return scoredRun(database, findRecord(database, {RecordKind::Run, run})).summary;
}

WholeRun loadWholeRun(Database& database, int64_t run, const DatasetPointer& dataset) {
    WholeRun whole{readRun(database, run), dataset, database.loadArchive(resultOf(run, "pipeline")),
                   database.loadArchive(resultOf(run, "model"))};
    if (!dataset)
        whole.dataset = std::make_shared<const Dataset>(loadDataset(database, whole.record.summary.data));
    if (!isComplete(whole))
        throw InputError(
            Text::tr("Run {0} of {1} is damaged: a part of it is missing. Use a backup or export it again.")
                .with(run, database.path().toStdString()));
    requireSound(whole.record, whole.dataset->size(), whole.dataset->labels.classes.size());
    return whole;
}

LoadedRun loadedRun(const Workspace& workspace, int64_t run, const Job& job) {
    job.report(Text::tr("Reading the workspace"));
    bool isShared = false;
    WholeRun whole = workspace.read([&](Database& database) {
        isShared = !database.loadArchive(resultOf(run, "fingerprint")).arrays.empty();
        return loadWholeRun(database, run);
    });
    const PreparedPointer data =
        prepare(whole.dataset, settingsFromJson(whole.record.summary.settings).graph, job, &whole.pipeline);
    PreparedData grown = *data;
    if (whole.record.summary.task == Task::Classification)
        grown.graph = std::make_shared<const Graph>(withForksOf(whole.record, *data->graph, {{}, job.stop}));
    grown.schema = grown.graph->schema();
    return {std::move(whole.record), std::make_shared<const PreparedData>(std::move(grown)), std::move(whole.model),
            data, isShared};
}

void LoadedRun::requireWhole() const {
    if (isShared)
        throw InputError(
            Text::tr("This run was exported without its ids, names and texts, and cannot do this without them. Export "
                     "the original again with real names: --real-names on the command line."));
}

void requireClassification(const RunSummary& run) {
    if (run.task != Task::Classification)
        throw InputError((run.task == Task::Regression
                              ? Text::tr("Run {0} predicts a number, and this needs a run that predicts classes.")
                              : Text::tr("Run {0} predicts links, and this needs a run that predicts classes."))
                             .with(run.id));
}

void requireModel(const RunSummary& run) {
    if (!run.scores)
        throw InputError(Text::tr("Run {0} has no model: its status is “{1}”.").with(run.id, statusName(run.status)));
}

void insertRun(Database& database, RunRecord& run, const Dataset& dataset, const Archive& pipeline, const Job& job) {
    run.summary.data = saveDataset(database, dataset, job);
    static_cast<Record&>(run.summary) = addRecord(database, run.summary);
    Archive plan;
    // What the search found is stored with its epochs.
    RunRecord start = run;
    start.rewindTo(0);
    plan.putSection("schema", toArchive(start.schema));
    plan.putLists("candidates", start.candidates);
    plan.putLists("split", std::vector{run.split.train, run.split.validation, run.split.test});
    if (run.origin) {
        plan.putValue("origin/run", run.origin->run);
        plan.putValue("origin/epoch", run.origin->epoch);
        plan.put("origin/validation", run.origin->validation);
    }
    if (!run.learntRows.empty())
        plan.put("learnt_rows", run.learntRows);
    if (run.isCrossValidated()) {
        plan.put("guessed/training", run.guesses.training);
        plan.put("guessed/steering", run.guesses.steering);
        plan.putLists("guessed/classes", run.guesses.classes);
    }
    database.saveArchive(resultOf(run.summary.id, "plan"), plan);
    database.saveArchive(resultOf(run.summary.id, "pipeline"), pipeline, job);
}

void saveState(Database& database, const RunRecord& run) {
    Record record = run.summary; // NOLINT(cppcoreguidelines-slicing)
    record.facts = {{"device", QString::fromStdString(run.summary.device)},
                    {"epochs", qint64{std::ssize(run.history)}},
                    {"kept_epoch", run.summary.scores.value_or(RunScores()).keptEpoch},
                    {"baseline_seconds", run.baselineSeconds}};
    updateRecord(database, record);
    Archive notes;
    notes.putNotes("notes", run.notes);
    database.saveArchive(resultOf(record.id, "notes"), notes);
}

void saveEpochs(Database& database, int64_t run, std::span<const EpochRecord> epochs) {
    if (epochs.empty() || epochs.front().epoch == 1)
        database.removeOwner(resultOf(run, "epochs"));
    if (epochs.empty())
        return;
    database.saveArchive(resultOf(run, formatted("epochs/{:09}", epochs.front().epoch)),
                         archiveOfRows(std::vector(epochs.begin(), epochs.end()), fieldsOfEpoch));
    Record record = findRecord(database, {RecordKind::Run, run});
    record.facts["epochs"] = epochs.back().epoch;
    updateRecord(database, record);
}

void saveOutcome(Database& database, const RunRecord& run, const Archive& model) {
    const int64_t id = run.summary.id;
    saveState(database, run);
    saveEpochs(database, id, run.history);
    std::vector<ScoreRow> scores;
    if (run.summary.scores)
        scores.push_back({ownModel, 1, run.summary.scores->validation, run.summary.scores->test});
    for (const ReferenceScores& reference : run.references)
        scores.push_back({static_cast<int>(reference.model), reference.share, reference.validation, reference.test});
    database.saveArchive(resultOf(id, "scores"), archiveOfRows(scores, fieldsOfScores));
    database.saveArchive(resultOf(id, "ranking"), toArchive(run.ranking));
    saveIntervals(database, run);
    for (const char* spent : {"checkpoint", "moves"})
        database.removeOwner(resultOf(id, spent));
    database.saveArchive(resultOf(id, "model"), model);
}

} // namespace mps
