#include "core/workflows/sweeps/slurm_job.h"

#include "core/io/files.h"
#include "core/workflows/runs/reuse.h"
#include "core/workflows/workspace.h"

#include <QDir>

namespace mps {
namespace {

/// Slurm's default MaxArraySize allows one more.
constexpr int arrayElementsAtMost = 1000;
/// Beyond the estimate: a margin, and the libraries, which a control group counts as well.
constexpr double memoryMargin = 1.5;
constexpr double libraryBytes = 1e9;
constexpr double cudaLibraryBytes = 4e9;

constexpr const char* slurmScript = R"(#!/bin/bash
#SBATCH --job-name=metapath-sweep
#SBATCH --array=0-%1
#SBATCH --cpus-per-task=2
#SBATCH --mem=%2M
%3#SBATCH --signal=B:USR1@120
#SBATCH --requeue
#SBATCH --open-mode=append
#SBATCH --output=task-%a.log
# Submit from this folder with: sbatch job.sh
# Add your site's partition and time above. Submitting again goes on with what is unfinished.
# Afterwards: metapath merge task-*.sqlite
set -euo pipefail
cd "$SLURM_SUBMIT_DIR"
program=${METAPATH_PROGRAM:-%4}
workspace=task-$SLURM_ARRAY_TASK_ID.sqlite
if [[ ! -e $workspace ]]; then
  cp sweep.sqlite "$workspace.part"
  mv "$workspace.part" "$workspace"
fi
export OMP_NUM_THREADS=${SLURM_CPUS_PER_TASK:-1}

# A task that was given a GPU fails if it cannot use it, instead of taking the CPU.
device=(%5)
if [[ %6 == auto && -n ${SLURM_JOB_GPUS:-} ]]; then device=(--device cuda); fi

# Shortly before the time limit, the run saves itself at the end of its epoch, and this job goes back in the queue.
# If the epoch lasts too long for that, the run will go on from its last regular checkpoint.
requeue() {
  kill -USR1 "$run" 2>/dev/null || true
  for _ in {1..45}; do
    if kill -0 "$run" 2>/dev/null; then sleep 1; fi
  done
  if ((${SLURM_RESTART_COUNT:-0} < 100)); then scontrol requeue "$SLURM_JOB_ID"; fi
  exit %7
}
run=
trap requeue USR1

status=0
for ((task = SLURM_ARRAY_TASK_ID; task < %8; task += %9)); do
  "$program" sweep --continue 1 --task "$task" --workspace "$workspace" "${device[@]}" &
  run=$!
  wait "$run" || status=$?
done
exit "$status"
)";

QString forShell(const QString& text) {
    return u'\'' + QString(text).replace(u'\'', QStringLiteral("'\\''")) + u'\'';
}

QString scriptFor(const SweepPlan& plan, double runBytes, const QString& program) {
    bool needsGpu = false;
    for (int task = 0; task < plan.combinationCount(); ++task)
        needsGpu = needsGpu || plan.settingsOf(task).lts.device.starts_with("cuda");
    const bool variesDevice = std::ranges::count(plan.axes, "device", &SweepAxis::setting) > 0;
    const int elements = std::min(plan.taskCount(), arrayElementsAtMost);
    const double bytes = memoryMargin * runBytes + (needsGpu ? cudaLibraryBytes : libraryBytes);
    // Slurm shows a task only its own GPU, so a number from this machine means nothing there.
    return QString(slurmScript)
        .arg(QString::number(elements - 1), QString::number(std::llround(bytes / (1 << 20))),
             needsGpu ? "#SBATCH --gres=gpu:1\n" : "", forShell(program),
             needsGpu && !variesDevice ? "--device cuda" : "",
             variesDevice ? "varied" : QString::fromStdString(plan.base.lts.device), QString::number(suspendedStatus),
             QString::number(plan.taskCount()), QString::number(elements));
}

} // namespace

QString writeSlurmJob(const Workspace& workspace, int64_t id, const QString& folder, const QString& program,
                      const Job& job) {
    const Sweep sweep = storedSweep(workspace, id);
    const QDir target(QFileInfo(folder).absoluteFilePath());
    if ((target.exists() && !target.isEmpty()) || !target.mkpath("."))
        throw InputError(
            Text::tr("{0} is not empty, or cannot be made. Name a new folder.").with(folder.toStdString()));
    const PreparedPointer data =
        prepareOrReuse(workspace, workspace.load(sweep.data), sweep.plan.settingsOf(0).graph, job);
    const double bytes = checkRunsOf(sweep.plan, workspace, data, INFINITY, job);
    std::ignore = Workspace(target.filePath("sweep.sqlite")).add(sweep, *data->source, {}, job);
    writeFileAtomically(target.filePath("job.sh"), scriptFor(sweep.plan, bytes, program).toUtf8());
    return target.filePath("job.sh");
}

} // namespace mps
