#pragma once

#include "core/store/run_record.h"
#include "core/workflows/prepare.h"
#include "ui/shell/job_runner.h"

namespace mps {

/// What the pages share: the workspace, the open data as a graph, and the settings of the next run.
class Studio : public QObject {
    Q_OBJECT

public:
    explicit Studio(QString workspace);

    [[nodiscard]] const QString& workspace() const { return workspace_; }
    /// Null until something is open.
    [[nodiscard]] const PreparedPointer& data() const { return data_; }
    [[nodiscard]] const RunSettings& settings() const { return settings_; }
    /// Opens data and rebuilds the graph.
    [[nodiscard]] JobRunner& loader() { return loader_; }

    void setWorkspace(const QString& path);
    /// A failure leaves what was open.
    void open(const QString& path, const ImportOptions& options = {});
    void openSample();
    /// Takes the data and the settings of a stored run.
    void openStored(const RunSummary& run);
    /// Rebuilds the graph if it depends on what changed.
    void setSettings(const RunSettings& settings);

Q_SIGNALS:
    void datasetChanged();
    void graphChanged();
    void settingsChanged();
    void workspaceChanged();
    /// A run has started or ended.
    void runsChanged();
    void fileOpened(const QString& path);
    void storedRunOpened();
    void datesAreAmbiguous(const QString& path, const QString& question);
    void failed(const QString& message);
    void succeeded(const QString& message);

private:
    void openWith(const std::function<DatasetPointer(const Job&)>& read, const QString& path);
    void adopt(const PreparedPointer& data, const RunSettings& settings);
    void rebuildIfNeeded();
    void onFailure(const QString& message, const std::exception_ptr& error);

    QString workspace_;
    PreparedPointer data_;
    RunSettings settings_ = RunSettings::of(defaultPreset);
    QString openingPath_;
    bool isOpening_ = false;
    JobRunner loader_;
};

} // namespace mps
