#!/usr/bin/env bash
# Runs a sweep as a job array on a one-node Slurm of its own, on the loopback interface, and checks the merged result.
# Needs root, and Debian's slurm-wlm and munge.
set -euo pipefail

# shellcheck source=packaging/build.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../packaging/build.sh"
build_targets metapath
metapath=$build/bin/metapath
site=$(mktemp -d)
daemons=()
trap 'kill "${daemons[@]}"; wait; rm -rf "$site"' EXIT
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
AuthInfo=socket=$site/munge.socket
SlurmUser=root
StateSaveLocation=$site/state
SlurmdSpoolDir=$site/spool
SlurmctldPidFile=$site/controller.pid
SlurmdPidFile=$site/node.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SlurmdParameters=config_overrides
NodeName=$(hostname -s) NodeAddr=127.0.0.1 CPUs=2
PartitionName=main Nodes=ALL Default=YES State=UP
CONF
echo CgroupPlugin=cgroup/v1 >cgroup.conf
mungekey --create --keyfile munge.key
munged --foreground --force --key-file munge.key --socket "$site/munge.socket" --pid-file munge.pid --seed-file munge.seed 2>munge.log &
daemons+=($!)
sleep 1
for daemon in slurmctld slurmd; do
  "$daemon" -D >"$daemon.log" 2>&1 &
  daemons+=($!)
done

sweep=(sweep --sample --vary "gamma=0.1,0.9" --seeds 2 --epochs 3 --threads 2)
"$metapath" "${sweep[@]}" --workspace here.sqlite --out here.csv >/dev/null 2>&1
"$metapath" "${sweep[@]}" --workspace cluster.sqlite --slurm job 2>/dev/null
(cd job && timeout 240 sbatch --wait job.sh) || { tail ./*.log job/*.log; exit 1; }
"$metapath" merge job/task-*.sqlite --workspace cluster.sqlite
"$metapath" sweeps 1 --workspace cluster.sqlite --out cluster.csv
cmp here.csv cluster.csv
echo "The job array gave the same table as a sweep on this machine."
