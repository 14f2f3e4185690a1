#include "ui/shell/studio.h"

#include "core/base/text.h"
#include "core/workflows/reuse.h"
#include "core/workflows/setting.h"
#include "core/workflows/stored_runs.h"

#include <QFileInfo>

namespace mps {
namespace {

/// Paths and node features belong to one data set.
RunSettings forOtherData(RunSettings settings) {
    settings.pinned.clear();
    settings.excluded.clear();
    settings.graph.featureFiles.clear();
    settings.graph.wordVectorFile.clear();
    return settings;
}

/// Drops the paths through a node type that was switched off. A mistyped name stays, to be mended.
std::string withoutLostPaths(const std::string& list, const Schema& before, const Schema& after) {
    std::vector<std::string> names = splitPathNames(list);
    const size_t lost = std::erase_if(
        names, [&](const std::string& name) { return isPathName(before, name) && !isPathName(after, name); });
    return lost > 0 ? join(names, ", ") : list;
}

} // namespace

Studio::Studio(QString workspace) : workspace_(std::move(workspace)) {
    connect(&loader_, &JobRunner::failed, this, &Studio::onFailure);
    connect(&loader_, &JobRunner::busyChanged, this, [this](bool isBusy) {
        if (!isBusy && std::exchange(isOpening_, false))
            rebuildIfNeeded();
    });
}

void Studio::setWorkspace(const QString& path) {
    workspace_ = path;
    Q_EMIT workspaceChanged();
}

void Studio::open(const QString& path, const ImportOptions& options) {
    openWith([path, options](const Job& job) { return openData(path, options, job); },
             QFileInfo(path).absoluteFilePath());
}

void Studio::openSample() {
    openWith([](const Job&) { return mps::openSample(); }, {});
}

void Studio::openWith(const std::function<DatasetPointer(const Job&)>& read, const QString& path) {
    openingPath_ = path;
    isOpening_ = true;
    loader_.start([read, workspace = workspace_, graph = forOtherData(settings_).graph](
                      const Job& job) { return prepareOrReuse(workspace, read(job), graph, job); },
                  [this, path](const PreparedPointer& data) {
                      adopt(data, forOtherData(settings_));
                      if (!path.isEmpty())
                          Q_EMIT fileOpened(path);
                  });
}

void Studio::openStored(const RunSummary& run) {
    isOpening_ = true;
    loader_.start(
        [workspace = workspace_, run](const Job& job) {
            return std::pair(storedData(workspace, run, job), settingsFromJson(run.settings));
        },
        [this](const std::pair<PreparedPointer, RunSettings>& stored) {
            adopt(stored.first, stored.second);
            Q_EMIT storedRunOpened();
        });
}

void Studio::adopt(const PreparedPointer& data, const RunSettings& settings) {
    const bool isOtherDataset = !data_ || data_->dataset != data->dataset;
    data_ = data;
    settings_ = settings;
    if (isOtherDataset)
        Q_EMIT datasetChanged();
    Q_EMIT graphChanged();
    Q_EMIT settingsChanged();
}

void Studio::setSettings(const RunSettings& settings) {
    if (settings == settings_)
        return;
    const bool changesGraph = settings.graph != settings_.graph;
    settings_ = settings;
    Q_EMIT settingsChanged();
    if (changesGraph && !isOpening_)
        rebuildIfNeeded();
}

void Studio::rebuildIfNeeded() {
    if (!data_ || data_->suits(settings_.graph)) {
        loader_.requestStop();
        return;
    }
    loader_.start([workspace = workspace_, dataset = data_->dataset,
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

void Studio::onFailure(const QString& message, const std::exception_ptr& error) {
    try {
        std::rethrow_exception(error);
    } catch (const AmbiguousDates&) {
        Q_EMIT datesAreAmbiguous(openingPath_, message);
    } catch (const std::exception&) {
        Q_EMIT failed(message);
    }
}

} // namespace mps
