#include "core/python/bindings.h"
#include "core/reports/measures.h"
#include "core/reports/numbers.h"
#include "core/settings/setting.h"
#include "core/workflows/exports/edge_types.h"
#include "core/workflows/learnt/clusters.h"
#include "core/workflows/learnt/run_vectors.h"
#include "core/workflows/learnt/similar_nodes.h"
#include "core/workflows/links/missing_links.h"
#include "core/workflows/links/pair_files.h"
#include "core/workflows/results/prediction.h"
#include "core/workflows/runs/reuse.h"
#include "core/workflows/runs/run_json.h"
#include "core/workflows/runs/train_run.h"

namespace mps {
namespace {

using SettingValues = std::map<std::string, std::string>;

/// A stored run. Its model is read when it is first needed.
class RunHandle {
public:
    RunHandle(const std::string& path, int64_t number) : workspace(QString::fromStdString(path)), id(number) {}

    LearntPointer model(const Job& job) {
        const std::scoped_lock lock(mutex_);
        return model_ ? model_ : model_ = LearntModel::load(workspace, id, job);
    }

    LinkModelPointer linkModel(const Job& job) {
        const auto links = std::dynamic_pointer_cast<const LinkModel>(model(job));
        return links ? links : LinkModel::load(workspace, id, job);
    }

    Workspace workspace;
    int64_t id;

private:
    std::mutex mutex_;
    LearntPointer model_;
};

/// A table, and JSON that tells of it.
using Answer = std::pair<TableHandle, std::string>;

DatasetPointer datasetOf(const std::optional<DataHandle>& data) {
    return data ? data->dataset : nullptr;
}

int64_t trainOn(const std::string& path, const DataHandle& data, const SettingValues& values, const std::string& name,
                const nb::callable& progress) {
    return watched(progress, [&](const Job& job) {
        for (const auto& entry : values)
            if (std::ranges::count(allSettings(), toQt(entry.first), &Setting::name) == 0)
                throw InputError(Text::tr("There is no setting {0}. “metapath settings” lists them.")
                                     .with(quotedExcerpt(entry.first)));
        const RunSettings settings = settingsOfValues(values);
        const Workspace workspace(toQt(path));
        Task task = Task::Classification;
        const RunObserver observer{
            [&](const RunRecord& run) { task = run.summary.task; },
            [&](const EpochRecord& record) {
                job.onProgress({Text::tr("Epoch {0}: validation {1} {2:.4f}")
                                    .with(record.epoch, primaryTitle(task).toStdString(), record.validation.primary),
                                1.0 * record.epoch / settings.lts.epochs});
            }};
        TrainingControl control;
        return trainRun(workspace, *prepareOrReuse(workspace, data.dataset, settings.graph, job), settings, control,
                        observer, job, {.name = name})
            .summary.id;
    });
}

void bindPredictions(nb::class_<RunHandle>& runs) {
    runs.def(
            "predict",
            [](RunHandle& run, const std::optional<DataHandle>& data, const nb::callable& progress) {
                return watched(progress, [&](const Job& job) {
                    const Predicted predicted(run.workspace, run.id, datasetOf(data), Detail::Likeliest, job);
                    return Answer{{toArrow(predicted.table(), job)}, toText(predicted.toJson())};
                });
            },
            nb::arg().none(), nb::arg())
        .def(
            "probabilities",
            [](RunHandle& run, const std::optional<DataHandle>& data, const nb::callable& progress) {
                return toPython(watched(progress, [&](const Job& job) {
                    return probabilityTable(std::get<ScoredRows>(
                        Predicted(run.workspace, run.id, datasetOf(data), Detail::EveryClass, job).rows));
                }));
            },
            nb::arg().none(), nb::arg())
        .def("transform",
             [](RunHandle& run, const DataHandle& data, const nb::callable& progress) {
                 return toPython(watched(progress, [&](const Job& job) {
                     return embeddingOfNew(run.workspace, run.id, data.dataset, job);
                 }));
             })
        .def("score_pairs",
             [](RunHandle& run, const Input& input, const nb::callable& progress) {
                 return watched(progress, [&](const Job& job) {
                     ScoredPairs scored(GivenPairs::read(input, job));
                     scored.add(*run.linkModel(job), job);
                     QJsonObject report = scored.toJson();
                     report["notes"] = toQt(join(scored.notes(), " "));
                     return Answer{{toArrow(scored.table(), job)}, toText(report)};
                 });
             })
        .def("missing_links", [](RunHandle& run, int64_t count, const nb::callable& progress) {
            return watched(progress, [&](const Job& job) {
                return TableHandle{toArrow(LongTable::of(MissingLinks(run.linkModel(job), count, job).table()))};
            });
        });
}

void bindLearnt(nb::class_<RunHandle>& runs) {
    runs.def("embedding",
             [](RunHandle& run, const std::string& type, const nb::callable& progress) {
                 return toPython(watched(progress, [&](const Job& job) {
                     return learntTable(run.model(job), {.type = type, .names = UserNames::Real}, job);
                 }));
             })
        .def("path_features",
             [](RunHandle& run, const std::string& paths, const nb::callable& progress) {
                 return toPython(
                     watched(progress, [&](const Job& job) { return pathFeatures(*run.model(job), paths, job); }));
             })
        .def("split",
             [](RunHandle& run, const nb::callable& progress) {
                 return watched(progress,
                                [&](const Job& job) { return TableHandle{toArrow(splitTable(run.model(job)), job)}; });
             })
        .def("similar",
             [](RunHandle& run, const std::string& node, const std::string& typeName, int64_t count,
                const nb::callable& progress) {
                 return watched(progress, [&](const Job& job) {
                     const LearntPointer model = run.model(job);
                     const SimilarNodes finder(model, typeNamed(model->graph().schema(), typeName), job);
                     return toText(
                         finder.tableOf(finder.of(nodeNamed(*model->data(), finder.type(), node), count, job)).rows);
                 });
             })
        .def("clusters", [](RunHandle& run, const std::string& typeName, int64_t count, const nb::callable& progress) {
            return watched(progress, [&](const Job& job) {
                const LearntPointer model = run.model(job);
                const Clusters clusters =
                    Clusters::ofRun(*model, typeNamed(model->graph().schema(), typeName), count, job);
                return Answer{{toArrow(clusters.table(UserNames::Real, job), job)}, toText(clusters.toJson())};
            });
        });
}

} // namespace

void bindRuns(nb::module_& module) {
    using Unlocked = nb::call_guard<nb::gil_scoped_release>;
    module.def("train", trainOn);
    module.def(
        "runs",
        [](const std::string& path) {
            QJsonArray runs;
            for (const RunSummary& run : storedRuns(toQt(path)))
                runs.prepend(toJson(run));
            return toText(runs);
        },
        Unlocked());
    nb::class_<RunHandle> runs(module, "Run");
    runs.def(nb::init<const std::string&, int64_t>())
        .def(
            "record", [](const RunHandle& run) { return toText(toJson(storedRun(run.workspace, run.id))); }, Unlocked())
        .def(
            "edge_types",
            [](const RunHandle& run, size_t count) {
                return toText(leadingPathsAsEdgeTypes(storedRun(run.workspace, run.id), count));
            },
            Unlocked());
    bindPredictions(runs);
    bindLearnt(runs);
}

} // namespace mps
