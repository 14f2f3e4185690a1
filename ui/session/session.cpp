#include "ui/session/session.h"

#include "core/base/text.h"
#include "core/settings/setting.h"
#include "core/workflows/exports/run_files.h"
#include "core/workflows/public_data.h"
#include "core/workflows/runs/reuse.h"
#include "core/workflows/runs/run_store.h"
#include "core/workflows/safe_outputs.h"
#include "ui/session/categoriser.h"
#include "ui/session/discard.h"
#include "ui/session/selector.h"
#include "ui/session/surveyor.h"

#include <QDir>
#include <QFileInfo>
#include <QTimer>
#include <QWidget>

namespace mps {
namespace {

/// Drops the paths through a node type that was switched off. A mistyped name stays, to be mended.
std::string withoutLostPaths(const std::string& list, const Schema& before, const Schema& after) {
    std::vector<std::string> names = splitPathNames(list);
    const size_t lost = std::erase_if(
        names, [&](const std::string& name) { return isPathName(before, name) && !isPathName(after, name); });
    return lost > 0 ? join(names, ", ") : list;
}

} // namespace

RunSettings forOtherData(RunSettings settings) {
    settings.task = Task::Automatic;
    settings.relation.clear();
    settings.pinned.clear();
    settings.excluded.clear();
    settings.graph.featureFiles.clear();
    settings.graph.metaGraphs.clear();
    settings.graph.wordVectorFile.clear();
    return settings;
}

Session::Session(Workspace workspace, std::function<void(JobRunner&)> showProgress)
    : workspace_(std::move(workspace)), showProgress_(std::move(showProgress)),
      categories_(std::make_unique<Categoriser>(*this)), surveyor_(std::make_unique<Surveyor>(*this)),
      selector_(std::make_unique<Selector>(*this)) {
    showProgressOf(loader_);
    connect(&loader_, &JobRunner::failed, this, &Session::onFailure);
    connect(&loader_, &JobRunner::busyChanged, this, [this](bool isBusy) {
        if (isBusy)
            return;
        importing_ = {};
        showPreview(nullptr);
        if (std::exchange(isOpening_, false))
            rebuildIfNeeded();
    });
    connect(this, &Session::workspaceChanged, this, &Session::listDatasets);
    connect(this, &Session::runsChanged, this, &Session::listDatasets);
    listDatasets();
}

Session::~Session() = default;

void Session::showPreview(const DatasetPointer& rows) {
    if (std::exchange(preview_, rows) != rows)
        Q_EMIT previewChanged();
}

// A fault of the workspace is told of by whatever needs it.
void Session::listDatasets() {
    lister_.start([workspace = workspace_](const Job&) { return workspace.datasets(); },
                  [this](const std::vector<DatasetSummary>& datasets) {
                      storedDatasets_ = datasets;
                      Q_EMIT storedDatasetsChanged();
                  });
}

void Session::openDataset(std::optional<int64_t> id) {
    importing_ = {};
    isOpening_ = true;
    loader_.start(
        [workspace = workspace_, id](const Job& job) {
            job.report(Text::tr("Reading the workspace"));
            const std::vector<DatasetSummary> found = id ? std::vector{workspace.dataset(*id)} : workspace.datasets();
            const DataVersion version = found.empty() ? DataVersion() : found.front().latest();
            return std::pair(version, found.empty() ? nullptr : workspace.load(version, 1));
        },
        [this](const std::pair<DataVersion, DatasetPointer>& start) {
            const auto& [version, first] = start;
            if (!first)
                return;
            // Fewer are there before the first of them could be looked at.
            constexpr int64_t previewedAtLeast = 100'000;
            if (!first->graph && version.rows >= previewedAtLeast)
                showPreview(first);
            openWith([workspace = workspace_, version, first](
                         const Job&) { return std::ssize(*first) == version.rows ? first : workspace.load(version); },
                     {});
        });
}

void Session::append(const DatasetPointer& more) {
    newRunner().start(
        [workspace = workspace_, open = data_->source, more](const Job& job) {
            const int64_t id = workspace.keep(*open, job).dataset;
            return std::pair(id, std::ssize(*more) - std::ssize(workspace.append(id, *more, job)));
        },
        [this, offered = std::ssize(*more)](const std::pair<int64_t, int64_t>& result) {
            listDatasets();
            openDataset(result.first);
            // Until the data set is open, its progress stands where this message will.
            connect(
                this, &Session::datasetChanged, this,
                [this, added = result.second, offered] {
                    QTimer::singleShot(0, this, [this, added, offered] {
                        Q_EMIT succeeded(tr("Added: %1. Already there: %2.").arg(added).arg(offered - added));
                    });
                },
                Qt::SingleShotConnection);
        });
}

void Session::announce() {
    Q_EMIT storedDatasetsChanged();
    if (data_)
        adopt(std::exchange(data_, nullptr), settings_);
}

void Session::setWorkspace(const QString& path) {
    workspace_ = path;
    Q_EMIT workspaceChanged();
}

void Session::read(ImportRequest request, bool asks) {
    const QStringList paths = std::exchange(request.paths, {});
    if (std::ranges::all_of(paths,
                            [](const QString& path) { return extensionOf(path.toStdString()) == runFileExtension; })) {
        merge(paths);
        return;
    }
    if (paths.size() == 1 && !request.use && extensionOf(paths.first().toStdString()) == "sqlite") {
        setWorkspace(paths.first());
        openDataset();
        return;
    }

    for (const QString& path : paths)
        request.paths << QFileInfo(path).absoluteFilePath();
    importing_ = {};
    isOpening_ = true;
    loader_.start([paths](const Job& job) { return std::make_shared<const Input>(readInput(paths, job)); },
                  [this, request, asks](const std::shared_ptr<const Input>& input) {
                      if (!asks || input->isWholeGraph())
                          importInput({request.paths, {}, input, request.use});
                      else
                          Q_EMIT importNeedsChoices({request.paths, request.options, input, request.use}, {});
                  });
}

void Session::importInput(const ImportRequest& request) {
    pathsRead_ << request.paths << QString::fromStdString(request.options.labelFile);
    const auto load = [request](const Job& job) {
        return std::make_shared<const Dataset>(importData(*request.input, request.options, job));
    };
    if (!request.use) {
        openWith(load, request);
        return;
    }
    importing_ = request;
    isOpening_ = true;
    loader_.start(load, request.use);
}

void Session::openSample() {
    openWith([](const Job&) { return mps::openSample(); }, {});
}

void Session::openPublicData() {
    const PublicData data = publicData();
    openWith(
        [data](const Job& job) {
            download(data, data.defaultFolder(), job);
            return openData({data.defaultFolder()}, data.options, job);
        },
        {{data.defaultFolder()}, data.options});
}

void Session::openWith(const std::function<DatasetPointer(const Job&)>& load, const ImportRequest& request) {
    const bool hasChoices = !request.input || !request.input->isWholeGraph();
    importing_ = hasChoices ? request : ImportRequest();
    isOpening_ = true;
    loader_.start(
        [this, load, workspace = workspace_, graph = forOtherData(settings_).graph](const Job& job) {
            const DatasetPointer dataset = load(job);
            loader_.post([this, dataset, stop = job.stop] {
                if (!dataset->graph && !stop.stop_requested())
                    showPreview(dataset);
            });
            return prepareOrReuse(workspace, dataset, graph, job);
        },
        [this, paths = request.paths](const PreparedPointer& data) {
            imported_ = {importing_.paths, importing_.options};
            adopt(data, forOtherData(settings_));
            if (paths.size() == 1)
                Q_EMIT fileOpened(paths.first());
        });
}

JobRunner& Session::newRunner() {
    auto* runner = new JobRunner(this);
    connect(runner, &JobRunner::failed, this, &Session::failed);
    showProgressOf(*runner);
    connect(runner, &JobRunner::busyChanged, runner, [runner](bool isBusy) {
        if (!isBusy)
            runner->deleteLater();
    });
    return *runner;
}

void Session::merge(const QStringList& paths) {
    newRunner().start(
        [workspace = workspace_, paths](const Job& job) {
            std::vector<int64_t> runs;
            for (const QString& path : paths)
                std::ranges::copy(mergeInto(workspace, path, job).runs, std::back_inserter(runs));
            return runs;
        },
        [this](const std::vector<int64_t>& runs) {
            Q_EMIT runsChanged();
            Q_EMIT succeeded(runs.empty() ? tr("No run was new to this workspace.")
                                          : tr("Runs imported: %1").arg(runs.size()));
            if (runs.size() == 1)
                Q_EMIT resultsWanted(runs.front());
        });
}

void Session::write(const QString& path, const std::function<void(const Job&)>& work,
                    const std::function<void()>& then) {
    if (path.isEmpty())
        return;
    newRunner().start(
        [work, path, read = FileUse{workspace_.path(), pathsRead_ + filesReadFor(settings_.graph)}](const Job& job) {
            FileUse use = read;
            (QFileInfo(path).isDir() ? use.outputFolders : use.outputFiles) << path;
            requireSafeOutputs(use);
            const InEnglish english;
            work({[&job](const Progress& progress) {
                      const InEnglish shown(false);
                      job.report(Text::tr(progress.stage.c_str()), progress.fraction);
                  },
                  job.stop});
            return path;
        },
        [this, then](const QString& written) {
            Q_EMIT succeeded(tr("Saved %1").arg(QDir::toNativeSeparators(written)));
            if (then)
                then();
        });
}

void Session::openStored(const RunSummary& run) {
    importing_ = {};
    isOpening_ = true;
    loader_.start(
        [workspace = workspace_, run](const Job& job) {
            return std::pair(loadedRun(workspace, run.id, job).data, settingsFromJson(run.settings));
        },
        [this](const std::pair<PreparedPointer, RunSettings>& stored) {
            imported_ = {};
            adopt(stored.first, stored.second);
            Q_EMIT openedForTraining();
        });
}

RunSettings Session::settingsFor(const PreparedData& data) const {
    if (data_ && data_->source == data.source)
        return settings_;
    RunSettings settings = settings_;
    settings.graph = data.settings;
    // The graph of an analysis has every message and no embedding, whatever a run's has.
    settings.graph.embeddingWidth = settings_.graph.embeddingWidth;
    settings.graph.messagesAtMost = settings_.graph.messagesAtMost;
    return forOtherData(settings);
}

void Session::openForTraining(const DatasetPointer& dataset, const RunSettings& settings,
                              const std::function<void()>& then) {
    importing_ = {};
    isOpening_ = true;
    loader_.start([workspace = workspace_, dataset,
                   settings](const Job& job) { return prepareOrReuse(workspace, dataset, settings.graph, job); },
                  [this, settings, then](const PreparedPointer& data) {
                      if (!data_ || data_->source != data->source)
                          imported_ = {};
                      adopt(data, settings);
                      Q_EMIT openedForTraining();
                      if (then)
                          then();
                  });
}

void Session::adopt(const PreparedPointer& data, const RunSettings& settings) {
    const bool isOtherDataset = !data_ || data_->source != data->source;
    if (data_ && isOtherDataset)
        discard(data_->source);
    discard(std::exchange(data_, data));
    settings_ = settings;
    if (isOtherDataset) {
        preview_.reset();
        Q_EMIT datasetAdopted();
        Q_EMIT datasetChanged();
    }
    Q_EMIT graphChanged();
    Q_EMIT settingsChanged();
}

void Session::setSettings(const RunSettings& settings) {
    if (settings == settings_)
        return;
    const bool changesGraph = settings.graph != settings_.graph;
    settings_ = settings;
    Q_EMIT settingsChanged();
    if (changesGraph && !isOpening_)
        rebuildIfNeeded();
}

void Session::rebuildIfNeeded() {
    if (!data_ || data_->suits(settings_.graph)) {
        loader_.requestStop();
        return;
    }
    loader_.start([workspace = workspace_, dataset = data_->source,
                   graph = settings_.graph](const Job& job) { return prepareOrReuse(workspace, dataset, graph, job); },
                  [this](const PreparedPointer& data) {
                      if (!data->suits(settings_.graph))
                          return;
                      RunSettings settings = settings_;
                      for (std::string* list : {&settings.pinned, &settings.excluded})
                          *list = withoutLostPaths(*list, data_->schema, data->schema);
                      adopt(data, settings);
                  });
}

void Session::onFailure(const QString& message) {
    if (importing_.input)
        Q_EMIT importNeedsChoices(importing_, message);
    else
        Q_EMIT failed(message);
}

} // namespace mps
