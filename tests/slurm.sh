#!/usr/bin/env bash
# Tries sweeps as job arrays on a one-node Slurm of its own, on the loopback interface. It takes about five minutes.
# Needs root, and Debian's slurm-wlm and munge.
set -euo pipefail

# shellcheck source=packaging/build.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../packaging/build.sh"
build_targets metapath
metapath=$build/bin/metapath
site=$(mktemp -d)
daemons=()
trap 'scancel --me; sleep 2; kill "${daemons[@]}"; wait; rm -rf "$site"' EXIT
cd "$site"
chmod 755 .
mkdir state spool

export SLURM_CONF=$site/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=trial
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$site/munge.socket,cred_expire=10
GresTypes=gpu
SelectType=select/cons_tres
SchedulerParameters=sched_interval=2,batch_sched_delay=0
SlurmUser=root
StateSaveLocation=$site/state
SlurmdSpoolDir=$site/spool
SlurmctldPidFile=$site/controller.pid
SlurmdPidFile=$site/node.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SlurmdParameters=config_overrides
NodeName=$(hostname -s) NodeAddr=127.0.0.1 CPUs=2 RealMemory=8000 Gres=gpu:1
PartitionName=main Nodes=ALL Default=YES State=UP
CONF
echo CgroupPlugin=cgroup/v1 >cgroup.conf
# Slurm hands this out as a GPU, and no program can use it.
echo 'Name=gpu File=/dev/zero' >gres.conf
mungekey --create --keyfile munge.key
munged --foreground --force --key-file munge.key --socket "$site/munge.socket" --pid-file munge.pid --seed-file munge.seed 2>munge.log &
daemons+=($!)
sleep 1
for daemon in slurmctld slurmd; do
  "$daemon" -D >"$daemon.log" 2>&1 &
  daemons+=($!)
done

# await WHAT COMMAND...: tries the command for five minutes.
await() {
  for _ in {1..300}; do
    if "${@:2}" &>/dev/null; then return; fi
    sleep 1
  done
  tail ./*.log ./*/*.log
  fail "waited in vain for $1."
}
write_job() { "$metapath" sweep --sample --workspace "$1.sqlite" --slurm "$1" "${@:2}" 2>/dev/null; }
submit() { (cd "$1" && timeout 240 sbatch --quiet "${@:2}" job.sh); }
has_status() { "$metapath" runs --workspace "$1/task-0.sqlite" | grep -q " $2 "; }
has_started() { (($(grep -c 'from epoch' "$1/task-0.log") == $2)); }
first_epoch() { sed -nE 's/.* from epoch ([0-9]+):.*/\1/p' "$1/task-0.log" | tail -n 1; }
is_idle() { [[ -z $(squeue --noheader) ]]; }

gives_the_same_table() {
  local plan=(--vary "gamma=0.1,0.9" --seeds 2 --epochs 3 --threads 2)
  "$metapath" sweep --sample "${plan[@]}" --workspace here.sqlite --out here.csv &>/dev/null
  write_job same "${plan[@]}"
  submit same --wait
  "$metapath" merge same/task-*.sqlite --workspace same.sqlite 2>/dev/null
  "$metapath" sweeps 1 --workspace same.sqlite --out same.csv &>/dev/null
  cmp here.csv same.csv
}

goes_on_after_its_time_limit_a_cancellation_and_a_kill() {
  local reached
  write_job endless --seeds 1 --epochs 100000 --threads 1 --hops 1
  # No regular checkpoint falls due, so what is kept was saved on a signal.
  export METAPATH_CHECKPOINT_SECONDS=9999
  submit endless --time=3
  await "the requeued task" has_started endless 2
  reached=$(first_epoch endless)
  ((reached > 1)) || fail "the requeued task started again from its first epoch."

  scancel --me
  await "the cancellation" is_idle
  submit endless
  await "the task that was submitted again" has_started endless 3
  (($(first_epoch endless) > reached)) || fail "the cancelled task did not keep its epochs."

  scancel --me --full --signal=KILL
  await "the kill" is_idle
  # Another host can tell only by the lock's age.
  printf '999999\nmetapath\nanother-node\nits-id\nits-boot\n' >endless/task-0.sqlite.run-1.lock
  touch -d '70 seconds ago' endless/task-0.sqlite.run-1.lock
  has_status endless running || fail "a run that was heard of a minute ago is taken for dead."
  submit endless
  await "the killed task to be taken up" has_started endless 4
  scancel --me
  await "the cancellation" is_idle
  has_status endless interrupted
  unset METAPATH_CHECKPOINT_SECONDS
}

fits_a_long_sweep_in_one_array() {
  write_job long --seeds 1500 --epochs 1 --hops 1 --no-baselines
  submit long --hold
  scancel --me
  submit long --wait --array=499
  "$metapath" sweeps --workspace long/task-499.sqlite --json | grep -q '"finished": 2'
}

never_swaps_a_gpu_for_the_cpu() {
  write_job asked --seeds 1 --epochs 1 --device cuda
  write_job given --seeds 1 --epochs 1
  if submit asked --wait || submit given --wait --gres=gpu:1; then fail "a task with a GPU ran without one."; fi
  grep -q 'Or set the device to cpu' asked/task-0.log
  grep -q 'Or set the device to cpu' given/task-0.log
}

# This Slurm enforces no limits, so the job enters a control group of its size by itself, below this script's own.
keeps_within_its_memory() {
  local group
  group=/sys/fs/cgroup/memory$(sed -n 's/^[0-9]*:memory://p' /proc/self/cgroup)/trial-$$
  mkdir "$group" || fail "this check needs the memory controller of control groups version 1."
  write_job small --seeds 1 --epochs 1 --hops 1
  cat >confined <<CONFINED
#!/bin/bash -e
echo "\${SLURM_MEM_PER_NODE}M" >"$group/memory.limit_in_bytes"
echo \$\$ >"$group/cgroup.procs"
exec "$metapath" "\$@"
CONFINED
  chmod +x confined
  if METAPATH_PROGRAM=$site/confined submit small --wait --mem=250M; then fail "a run started in too little memory."; fi
  grep -q 'this machine has 262 MB' small/task-0.log
  METAPATH_PROGRAM=$site/confined submit small --wait
  rmdir "$group"
}

passed() { echo "ok: the job array $1"; }
gives_the_same_table
passed "gives the same table as a sweep on this machine"
fits_a_long_sweep_in_one_array
passed "takes a sweep of 1,500 runs"
never_swaps_a_gpu_for_the_cpu
passed "never swaps a GPU for the CPU"
keeps_within_its_memory
passed "asks for enough memory, and refuses too little"
goes_on_after_its_time_limit_a_cancellation_and_a_kill
passed "goes on after its time limit, a cancellation and a kill"
