#include "core/workflows/runs/run_queue.h"

#include "core/data/cell.h"
#include "core/settings/setting.h"
#include "core/workflows/devices.h"
#include "core/workflows/runs/reuse.h"
#include "core/workflows/runs/run_store.h"
#include "core/workflows/sweeps/sweep.h"

#include <QUuid>

namespace mps {
namespace {

template <typename Value>
std::optional<Value> valueIfStored(const Archive& archive, const char* name) {
    return archive.contains(name) ? std::optional(archive.value<Value>(name)) : std::nullopt;
}

Archive archiveOfQueued(const QueuedRun& run) {
    Archive archive;
    archive.putLists("texts", std::vector{cellOf(toJson(run.settings)), run.datasetName, run.note});
    archive.put("numbers", std::vector<int64_t>{static_cast<int64_t>(run.kind), run.subject, run.takesSteering,
                                                run.isPaused, run.data.dataset, run.data.rows, run.data.labels});
    const auto putIfAny = [&](const char* name, const auto& value) {
        if (value)
            archive.putValue(name, *value);
    };
    putIfAny("epoch", run.epoch);
    putIfAny("search_epochs", run.searchEpochs);
    putIfAny("gamma", run.change.gamma);
    putIfAny("epsilon", run.change.epsilon);
    return archive;
}

QueuedRun queuedFromArchive(const Archive& archive, const std::string& key) {
    const auto texts = archive.lists<std::string>("texts");
    const auto numbers = archive.get<int64_t>("numbers");
    Archive::require(texts.size() == 3 && numbers.size() == 7 && numbers[0] >= 0 &&
                         numbers[0] <= static_cast<int64_t>(QueuedRun::Kind::Sweep),
                     "queue");
    return {.kind = static_cast<QueuedRun::Kind>(numbers[0]),
            .settings = settingsFromJson(texts[0]),
            .subject = numbers[1],
            .takesSteering = numbers[2] != 0,
            .isPaused = numbers[3] != 0,
            .datasetName = texts[1],
            .note = texts[2],
            .data = {numbers[4], numbers[5], numbers[6]},
            .epoch = valueIfStored<int>(archive, "epoch"),
            .searchEpochs = valueIfStored<int>(archive, "search_epochs"),
            .change = {valueIfStored<double>(archive, "gamma"), valueIfStored<double>(archive, "epsilon")},
            .key = key};
}

} // namespace

std::string QueuedRun::newKey() {
    return formatted("queue/{:020}-{}", std::chrono::system_clock::now().time_since_epoch().count(),
                     QUuid::createUuid().toString(QUuid::Id128).toStdString());
}

std::string QueuedRun::title() const {
    const LtsSettings& lts = settings.lts;
    return std::array{
        Text::tr("Train on {0} · epochs {1}, seed {2}, γ {3:.2f}, ε {4:.2f}")
            .with(datasetName + (note.empty() ? "" : " (" + note + ')'), lts.epochs, lts.seed, lts.gamma, lts.epsilon),
        Text::tr("Search on from run {0}").with(subject), Text::tr("Resume run {0}").with(subject),
        Text::tr("Replay run {0}").with(subject), Text::tr("Go on with sweep {0}").with(subject)}
        .at(static_cast<size_t>(kind));
}

std::optional<RunRecord> QueuedRun::carryOut(const Workspace& workspace, PreparedPointer graph,
                                             TrainingControl& control, const RunObserver& observer,
                                             const Job& job) const {
    if (kind == Kind::Train) {
        if (!graph)
            graph = prepareOrReuse(workspace, workspace.load(data), settings.graph, job);
        return trainRun(workspace, *graph, settings, control, observer, job, {.note = note});
    }
    if (kind == Kind::Sweep) {
        int64_t last = 0;
        const auto onStart = [&](const RunRecord& run) {
            last = run.summary.id;
            observer.onStart(run);
        };
        runSweep(workspace, subject, std::nullopt, control, {onStart, observer.onEpoch}, job);
        return last == 0 ? std::nullopt : std::optional(storedRun(workspace, last));
    }
    // A run from another machine may name a device that this one lacks. Its notes then say what was taken.
    const std::string device = deviceOrAutomatic(settings.lts.device);
    if (kind == Kind::Branch)
        return branchRun(workspace, subject, {epoch, searchEpochs, [this](const Schema&) { return change; }}, control,
                         observer, job, device);
    return (kind == Kind::Resume ? resumeRun : replayRun)(workspace, subject, control, observer, job, device);
}

void addToQueue(const Workspace& workspace, QueuedRun run, const Dataset* dataset) {
    if (dataset != nullptr)
        run.data = workspace.keep(*dataset, {});
    workspace.write([&](Database& database) { database.saveArchive(run.key, archiveOfQueued(run)); });
}

std::vector<QueuedRun> queuedRuns(const Workspace& workspace) {
    std::vector<QueuedRun> runs;
    if (workspace.exists())
        workspace.read([&](Database& database) {
            for (const std::string& key : database.ownersBelow("queue"))
                runs.push_back(queuedFromArchive(database.loadArchive(key), key));
        });
    return runs;
}

bool takeFromQueue(const Workspace& workspace, const std::string& key) {
    bool wasThere = false;
    workspace.write([&](Database& database) {
        wasThere = !database.loadArchive(key).arrays.empty();
        database.removeOwner(key);
    });
    return wasThere;
}

} // namespace mps
