#include "core/workflows/stored_runs.h"

#include "core/store/dataset_store.h"
#include "core/store/run_store.h"
#include "core/workflows/setting.h"
#include "core/workflows/workspace_access.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace mps {
namespace {

void requireWorkspace(const QString& workspace, int64_t run) {
    if (!QFileInfo::exists(workspace))
        throw InputError(
            Text::tr("There is no run {0}: the workspace {1} does not exist.").with(run, workspace.toStdString()));
}

} // namespace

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
    requireWorkspace(workspace, run);
    return withWorkspace(workspace, [&](Database& database) { return loadRun(database, run); });
}

void renameRun(const QString& workspace, int64_t run, const std::string& name, const std::string& note) {
    requireWorkspace(workspace, run);
    withWorkspace(workspace, [&](Database& database) { annotateRun(database, run, name, note); });
}

void removeRuns(const QString& workspace, const std::vector<int64_t>& runs) {
    requireWorkspace(workspace, runs.at(0));
    withWorkspace(workspace, [&](Database& database) { deleteRuns(database, runs); });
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
