#include "core/workflows/results/frozen_model.h"

#include "core/base/memory.h"
#include "core/evaluation/simple_baselines.h"
#include "core/features/keyed_pipeline.h"
#include "core/features/meanings.h"
#include "core/settings/setting.h"
#include "core/workflows/results/graph_network.h"
#include "core/workflows/results/linear_text_model.h"
#include "core/workflows/runs/run_store.h"

namespace mps {
namespace {

Familiarity familiarityOf(const RunRecord& run, const PreparedData& data, const Job& job) {
    const std::vector<int> rows = run.learningSplit().train;
    const Labels labels = run.learningLabels(data.dataset->labels);
    std::vector<ClassSet> classes;
    std::ranges::transform(rows, std::back_inserter(classes), [&](int row) { return labels.ofNode[row]; });
    Familiarity familiarity =
        Familiarity::fit(data.pipeline->vocabulary, tokenize(data.dataset->messages.select(rows), {{}, job.stop}),
                         classes, static_cast<int>(labels.classes.size()));
    if (data.meanings)
        familiarity.fitMeanings(data.meaningsOf(rows), classes);
    return familiarity;
}

/// A node that only rows outside the graph name has their votes, and no other values.
void addFurtherNodes(const NamedLinks& further, const FrozenPath& path, bool isNarrow, KeyedRows& rows) {
    for (int node = 0; node < further.nodes.size(); ++node) {
        Eigen::RowVectorXf votes = further.links.row(node) * path.voteOfClass;
        votes /= std::max(votes[votes.size() - 1], 1e-20F);
        rows.addNumbers(keyOf(further.nodes.names()[node]), {votes.data(), static_cast<size_t>(votes.size())},
                        isNarrow);
    }
}

void freezePath(const GraphNetwork& network, const RunRecord& run, BaselineData& data, int path, bool isNarrow,
                FrozenModel& frozen, const Job& job) {
    const Graph& graph = *data.prepared.graph;
    const std::string name = formatted("path/{}", path);
    const auto [own, values] = network.freeze(path);
    frozen.constants.putSection(name, own.toArchive());
    const MetaPath& hops = run.candidates[path];
    if (hops.empty()) {
        putMatrix(frozen.constants, name + "/values", values);
        return;
    }
    frozen.constants.putValue(name + "/first_hop", hops.front());
    frozen.constants.putValue(name + "/width", static_cast<int>(values.cols()));
    const int type = run.schema.relations[hops.front()].target;
    KeyedRows& rows = frozen.tables[name];
    // Messages go by their numbers, because their ids may repeat.
    for (int node = 0; node < values.rows(); ++node)
        rows.addNumbers(keyOf(type == run.schema.target ? std::to_string(node) : graph.nodeNames(type)[node]),
                        {values.row(node).data(), static_cast<size_t>(values.cols())}, isNarrow);
    KeyedRows& further = frozen.tables[name + "/votes"];
    if (hops.size() == 2 && own.labelCodes.size() > 0)
        addFurtherNodes(data.outsideRows(job).furtherNodes(type), own, isNarrow, further);
}

} // namespace

FrozenModel freezeRun(const RunRecord& run, BaselineData& rows, const Archive& model, const Job& job) {
    const std::string stage = Text::tr("Preparing the model for new messages");
    job.report(stage);
    const Job quiet{{}, job.stop};
    const PreparedData& data = rows.prepared;
    const bool isNarrow = settingsFromJson(run.summary.settings).lts.storesBFloat16();
    const auto frozen = std::make_shared<FrozenModel>();
    Archive& constants = frozen->constants;
    LinearTextModel::freeze(rows, model, constants, frozen->tables, quiet);
    rows.forgetFeatures();
    releaseFreedMemory();
    WordKnowledge::freeze(*data.pipeline, familiarityOf(run, data, job), isNarrow, constants, frozen->tables);

    const GraphNetwork network(run, data, model);
    const std::vector<int> paths = mixOf(model).paths;
    const std::string target = std::to_string(run.schema.target);
    const bool hasOwnFeatures = data.givenFeatures.contains(target) || data.givenFeatures.contains('+' + target);
    for (size_t done = 0; done < paths.size() && !hasOwnFeatures; ++done) {
        job.report(stage, static_cast<double>(done) / static_cast<double>(paths.size()));
        freezePath(network, run, rows, paths[done], isNarrow, *frozen, quiet);
    }
    for (KeyedRows& table : frozen->tables | std::views::values)
        table.sort();

    const LinearTextModel linear(constants, lookupIn({frozen, &frozen->tables}));
    const Confidence confidence = network.calibrate(model, [&](const std::vector<int>& own) {
        return linear.score(data.dataset->messages.select(own), data.meaningsOf(own), quiet).withTime;
    });
    constants.put("confidence", std::vector{confidence.slope, confidence.offset, confidence.leastKnown});
    const auto reachesTime = [&](int relation) { return readsTime(run.schema, relation); };
    constants.putValue<uint8_t>("reads_time", linear.readsTime() || data.pipeline->timeScale.deviation[1] > 0 ||
                                                  std::ranges::any_of(paths, [&](int path) {
                                                      return std::ranges::any_of(run.candidates[path], reachesTime);
                                                  }));
    constants.putValue<uint8_t>("has_own_features", hasOwnFeatures);
    constants.putSection("periods",
                         TrainingPeriods(rows.labels, data.sourceHints().times, rows.split.train).toArchive());
    if (data.meanings)
        constants.putSection("meanings", data.meanings->space.toArchive());
    constants.putSection("schema", toArchive(run.schema));
    constants.putLists("classes", rows.labels.classes);
    constants.putSection("pseudonyms", data.pseudonyms);
    constants.putSection("weights", FrozenNetwork::weightsOf(model));
    for (const char* name : {"paths", "path_weights", "blend", "threshold"})
        if (model.contains(name))
            constants.arrays[name] = model.arrays.at(name);
    return std::move(*frozen);
}

void saveFrozenModel(Database& database, int64_t run, const FrozenModel& frozen, const Job& job) {
    SQLite::Transaction transaction = database.beginWrite();
    const std::string owner = resultOf(findRecord(database, {RecordKind::Run, run}).id, "frozen");
    database.saveArchive(owner, frozen.constants, job);
    for (const auto& [name, rows] : frozen.tables)
        database.saveRows(owner, name, rows, job);
    transaction.commit();
}

} // namespace mps
