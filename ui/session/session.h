#pragma once

#include "core/workflows/prepare.h"
#include "core/workflows/runs/run_record.h"
#include "core/workflows/workspace.h"
#include "ui/session/job_runner.h"
#include "ui/session/training_queue.h"

namespace mps {

class Categoriser;
class Selector;
class Surveyor;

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
    /// `showProgress` is given every runner whose jobs the user should see.
    Session(Workspace workspace, std::function<void(JobRunner&)> showProgress);
    ~Session() override;

    [[nodiscard]] const Workspace& workspace() const { return workspace_; }
    /// Null until something is open.
    [[nodiscard]] const PreparedPointer& data() const { return data_; }
    [[nodiscard]] bool hasMessages() const { return data_ && data_->pipeline; }
    [[nodiscard]] const RunSettings& settings() const { return settings_; }
    /// Those in the workspace, newest first.
    [[nodiscard]] const std::vector<DatasetSummary>& storedDatasets() const { return storedDatasets_; }
    /// Reads that list again.
    void listDatasets();
    /// The rows of a data set that is being opened, or its first ones. Null at other times.
    [[nodiscard]] const DatasetPointer& preview() const { return preview_; }
    /// That, or else the open data, or null.
    [[nodiscard]] DatasetPointer shownDataset() const { return preview_ || !data_ ? preview_ : data_->source; }
    [[nodiscard]] Categoriser& categories() { return *categories_; }
    [[nodiscard]] Surveyor& surveyor() { return *surveyor_; }
    [[nodiscard]] Selector& selector() { return *selector_; }

    /// Opens data and rebuilds the graph.
    [[nodiscard]] JobRunner& loader() { return loader_; }

    [[nodiscard]] TrainingQueue& training() { return training_; }

    /// Tells pages that are new of all that is open.
    void announce();
    void setWorkspace(const QString& path);
    /// Imports the files as their columns suggest, and asks how only where that fails.
    void open(const QStringList& paths) { read({paths}, false); }
    /// Asks first, unless there is nothing to choose.
    void openWithChoices(const QStringList& paths, const ImportOptions& options = {},
                         const std::function<void(const DatasetPointer&)>& use = {}) {
        read({paths, options, nullptr, use}, true);
    }
    /// A failure leaves what was open.
    void importInput(const ImportRequest& request);
    [[nodiscard]] bool canImportAgain() const { return !imported_.paths.isEmpty(); }
    void importAgain() { openWithChoices(imported_.paths, imported_.options); }
    void openPublicData();
    /// A runner for one job of its own, so that none cancels another. It shows in the status bar, and then goes.
    JobRunner& newRunner();
    void showProgressOf(JobRunner& runner) { showProgress_(runner); }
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
    /// For the session's own parts, which must know of other data before any page does.
    void datasetAdopted();
    void datasetChanged();
    /// It is null where the opening has been given up.
    void previewChanged();
    void storedDatasetsChanged();
    void graphChanged();
    void settingsChanged();
    void workspaceChanged();
    /// A run has started or ended.
    void runsChanged();
    void fileOpened(const QString& path);

    void openedForTraining();
    void resultsWanted(qint64 run);
    /// `fault` is why the request failed, if it has been tried.
    void importNeedsChoices(const mps::ImportRequest& request, const QString& fault);
    /// The user wants to see this row among its neighbours.
    void targetChosen(int row);
    /// The user wants to see the selected rows.
    void rowsWanted();
    void failed(const QString& message);
    void succeeded(const QString& message);

private:
    void read(ImportRequest request, bool asks);
    void showPreview(const DatasetPointer& rows);
    void openWith(const std::function<DatasetPointer(const Job&)>& load, const ImportRequest& request);
    void adopt(const PreparedPointer& data, const RunSettings& settings);
    void rebuildIfNeeded();
    void onFailure(const QString& message);

    Workspace workspace_;
    std::function<void(JobRunner&)> showProgress_;
    PreparedPointer data_;
    DatasetPointer preview_;
    RunSettings settings_ = RunSettings::of(defaultPreset);
    ImportRequest importing_;
    ImportRequest imported_; ///< Without its input.
    QStringList pathsRead_;
    bool isOpening_ = false;

    std::vector<DatasetSummary> storedDatasets_;
    JobRunner lister_;
    JobRunner loader_;
    TrainingQueue training_{*this};
    std::unique_ptr<Categoriser> categories_;
    std::unique_ptr<Surveyor> surveyor_;
    std::unique_ptr<Selector> selector_;
};

} // namespace mps
