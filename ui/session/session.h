#pragma once

#include "core/workflows/prepare.h"
#include "core/workflows/runs/run_record.h"
#include "core/workflows/workspace.h"
#include "ui/session/job_runner.h"
#include "ui/session/training_queue.h"

namespace mps {

class Categoriser;

struct ImportRequest {
    QStringList paths;
    ImportOptions options;
    std::shared_ptr<const Input> input;
    /// Takes the data set, in place of opening it.
    std::function<void(const DatasetPointer&)> use;
};

/// Without the paths and node features, which belong to one data set.
RunSettings forOtherData(RunSettings settings);

/// What the pages observe: the workspace, the open data as a graph, the settings of the next run, and the live run.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Workspace workspace);

    [[nodiscard]] const Workspace& workspace() const { return workspace_; }
    /// Null until something is open.
    [[nodiscard]] const PreparedPointer& data() const { return data_; }
    [[nodiscard]] bool hasMessages() const { return data_ && data_->pipeline; }
    [[nodiscard]] const RunSettings& settings() const { return settings_; }
    /// Those in the workspace, newest first.
    [[nodiscard]] const std::vector<DatasetSummary>& storedDatasets() const { return storedDatasets_; }
    /// Reads that list again.
    void listDatasets();
    [[nodiscard]] Categoriser& categories();

    /// Opens data and rebuilds the graph.
    [[nodiscard]] JobRunner& loader() { return loader_; }

    [[nodiscard]] TrainingQueue& training() { return training_; }

    /// Tells pages that are new of all that is open.
    void announce();
    void setWorkspace(const QString& path);
    /// Reads the files, and then asks how to import them unless there is nothing to choose.
    void open(const QStringList& paths, const ImportOptions& options = {},
              const std::function<void(const DatasetPointer&)>& use = {});
    /// A failure leaves what was open.
    void importInput(const ImportRequest& request);
    [[nodiscard]] bool canImportAgain() const { return !imported_.paths.isEmpty(); }
    void importAgain() { open(imported_.paths, imported_.options); }
    void openPublicData();
    /// A runner for one job of its own, so that none cancels another. It shows in the status bar, and then goes.
    JobRunner& newRunner();
    void showProgressOf(JobRunner& runner) { Q_EMIT runnerMade(&runner); }
    /// Imports the runs of run files or other workspaces.
    void merge(const QStringList& paths);
    /// Writes a file, or into a folder that exists, on a worker, and tells how that went. It refuses to replace the
    /// workspace or anything that was opened. An empty path is a dialog that was cancelled.
    void write(const QString& path, const std::function<void(const Job&)>& work,
               const std::function<void()>& then = {});
    /// No file that is written from now on may replace these.
    void protect(const QStringList& paths) { pathsRead_ << paths; }
    void openSample();
    /// The latest version of the stored data set of this number, or of the newest. Its first rows are shown at once.
    void openDataset(std::optional<int64_t> id = {});
    /// Stores the open data set with these messages added, and opens that.
    void append(const DatasetPointer& more);
    /// Takes the data and the settings of a stored run.
    void openStored(const RunSummary& run);
    /// The settings of the next run, as they would be with this data open.
    [[nodiscard]] RunSettings settingsFor(const PreparedData& data) const;
    /// Opens a data set on the Train page, and then calls `then`.
    void openForTraining(const DatasetPointer& dataset, const RunSettings& settings,
                         const std::function<void()>& then = {});
    /// Rebuilds the graph if it depends on what changed.
    void setSettings(const RunSettings& settings);

Q_SIGNALS:
    void datasetChanged();
    /// The first rows of a data set that is being opened, or null once it is open or has been given up.
    void previewChanged(const mps::DatasetPointer& first);
    void storedDatasetsChanged();
    void graphChanged();
    void settingsChanged();
    void workspaceChanged();
    /// A run has started or ended.
    void runsChanged();
    void fileOpened(const QString& path);
    /// The open messages have the events of this stored discovery.
    void eventsFound(qint64 discovery);
    void openedForTraining();
    void resultsWanted(qint64 run);
    /// `fault` is why the request failed, if it has been tried.
    void importNeedsChoices(const mps::ImportRequest& request, const QString& fault);
    /// The user wants to see this target node among its neighbours.
    void targetChosen(int node);
    /// The user wants to search the open messages by meaning.
    void searchWanted(const QString& words);
    void failed(const QString& message);
    void succeeded(const QString& message);
    /// A job other than the loader's is about to start.
    void runnerMade(mps::JobRunner* runner);

private:
    void openWith(const std::function<DatasetPointer(const Job&)>& read, const ImportRequest& request);
    void adopt(const PreparedPointer& data, const RunSettings& settings);
    void rebuildIfNeeded();
    void onFailure(const QString& message);

    Workspace workspace_;
    PreparedPointer data_;
    RunSettings settings_ = RunSettings::of(defaultPreset);
    ImportRequest importing_;
    ImportRequest imported_; ///< Without its input.
    QStringList pathsRead_;
    bool isOpening_ = false;
    bool isPreviewing_ = false;
    std::vector<DatasetSummary> storedDatasets_;
    JobRunner lister_;
    JobRunner loader_;
    TrainingQueue training_{*this};
    Categoriser* categories_ = nullptr;
};

} // namespace mps
