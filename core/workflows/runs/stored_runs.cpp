#include "core/workflows/runs/stored_runs.h"

#include "core/settings/setting.h"
#include "core/workflows/runs/run_store.h"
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

void LoadedRun::requireModel() const {
    if (!record.summary.scores)
        throw InputError(Text::tr("Run {0} has no model: its status is “{1}”.")
                             .with(record.summary.id, statusName(record.summary.status)));
}

LoadedRun loadedRun(const QString& workspace, int64_t run, const Job& job) {
    requireWorkspace(workspace, run);
    job.report(Text::tr("Reading the workspace"));
    WholeRun whole = withWorkspace(workspace, [&](Database& database) { return loadWholeRun(database, run); });
    PreparedPointer data =
        prepare(whole.dataset, settingsFromJson(whole.record.summary.settings).graph, job, &whole.pipeline);
    return {std::move(whole.record), std::move(data), std::move(whole.model)};
}

} // namespace mps
