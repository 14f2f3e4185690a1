#include "core/workflows/stored_runs.h"

#include "core/store/dataset_store.h"
#include "core/store/run_store.h"
#include "core/workflows/setting.h"
#include "core/workflows/workspace_access.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace mps {

QString defaultWorkspacePath() {
    QString chosen = qEnvironmentVariable("METAPATH_WORKSPACE");
    if (!chosen.isEmpty())
        return chosen;
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/metapath-studio/workspace.sqlite";
}

std::vector<RunSummary> storedRuns(const QString& workspace) {
    return QFileInfo::exists(workspace) ? withWorkspace(workspace, listRuns) : std::vector<RunSummary>();
}

RunRecord storedRun(const QString& workspace, int64_t run) {
    if (!QFileInfo::exists(workspace))
        throw InputError(
            Text::tr("There is no run {0}: the workspace {1} does not exist.").with(run, workspace.toStdString()));
    return withWorkspace(workspace, [&](Database& database) { return loadRun(database, run); });
}

PreparedPointer storedData(const QString& workspace, const RunSummary& run, const Job& job) {
    job.report(Text::tr("Reading the workspace"));
    return withWorkspace(workspace, [&](Database& database) {
        const auto dataset = std::make_shared<const Dataset>(loadDataset(database, run.data));
        const Archive fitted = loadRunPart(database, run.id, RunPart::Pipeline);
        return prepare(dataset, settingsFromJson(run.settings).graph, job, &fitted);
    });
}

} // namespace mps
