#!/usr/bin/env bash
# sbatch docs/train.sbatch --config parnet_l.yaml --data.root /data/imagenet --output runs/l
# Submit it with the environment active. Options before the script's name override these:
#SBATCH --job-name=lit-parnet
#SBATCH --nodes=1
#SBATCH --ntasks-per-node=8
#SBATCH --gpus-per-node=8
#SBATCH --cpus-per-task=12
#SBATCH --time=24:00:00
#SBATCH --signal=B:USR1@120
#SBATCH --requeue
#SBATCH --open-mode=append

# Near the time limit the job requeues itself. That sends SIGTERM, as pre-emption does, and the run saves.
trap 'scontrol requeue "$SLURM_JOB_ID"' USR1
srun --cpus-per-task="$SLURM_CPUS_PER_TASK" --kill-on-bad-exit python -m lit_parnet train "$@" &
run=$!
while kill -0 "$run" 2>/dev/null; do wait "$run"; done  # a signal ends a wait early
wait "$run"
