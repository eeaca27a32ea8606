#!/usr/bin/env bash
# A Slurm job array that counts one shard in each task. Copy it, set the values below, and run: sbatch count.sbatch
#SBATCH --job-name=nqueens
#SBATCH --array=1-100
#SBATCH --cpus-per-task=8
#SBATCH --mem-per-cpu=2G
#SBATCH --time=12:00:00
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail

N=${N:-25}
# The end of --array above. It is not taken from Slurm, whose count changes when only a few tasks are run again.
SHARDS=${SHARDS:-100}
# Somewhat less than --time above.
TIME_LIMIT=${TIME_LIMIT:-11h50m}
# Three quarters of --mem-per-cpu above.
HEAP_MB_PER_CPU=${HEAP_MB_PER_CPU:-1536}
# Every node must see these two.
JAR=${JAR:-nqueens.jar}
LEDGERS=${LEDGERS:-q$N}

shard=${SLURM_ARRAY_TASK_ID:?submit this script with sbatch}
cpus=${SLURM_CPUS_PER_TASK:-1}
mkdir -p -- "$LEDGERS"

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
# In an ASCII locale Java finds no file in a folder whose name is not ASCII.
export LC_ALL=C.UTF-8
heap=-Xmx$((cpus * HEAP_MB_PER_CPU))m
lines=$("$java" "$heap" -jar "$JAR" info --jvm-flags | grep '^-X') || { echo "cannot run $JAR" >&2 && exit 3; }
mapfile -t flags <<<"$lines"

# In the background, because bash runs no trap until a foreground command has ended.
"$java" "${flags[@]}" "$heap" -jar "$JAR" count "$N" --threads "$cpus" \
  --shard "$shard/$SHARDS" --checkpoint "$LEDGERS/$shard-of-$SHARDS.ledger" --time-limit "$TIME_LIMIT" &
count=$!

# Preemption and scancel both send SIGTERM, and only Slurm knows which to requeue. A task that ends by itself within
# a preemption's grace time may count as failed, so this one saves and then waits to be killed.
trap 'kill "$count" 2>/dev/null || true; wait "$count" || true; sleep 3600 || true; exit 143' TERM

status=0
wait "$count" || status=$?
((status != 4)) || exec scontrol requeue "${SLURM_ARRAY_JOB_ID}_$shard"
exit "$status"
