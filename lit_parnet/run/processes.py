"""A run and the processes round it: launchers, and runs in a process of their own."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from lit_parnet.config.files import to_yaml
from lit_parnet.config.settings import Config
from lit_parnet.errors import Untrainable, UserError

_AGENTS_VARIABLES = ("WANDB_SWEEP_ID", "WANDB_RUN_ID", "WANDB_SWEEP_PARAM_PATH")


def launched_processes() -> int:
    """How many copies of this command torchrun or srun has started."""
    return int(os.environ.get("WORLD_SIZE") or os.environ.get("SLURM_STEP_NUM_TASKS") or 1)


def launched_layout() -> dict[str, int]:
    """The `trainer` keys that a launcher implies. A config's own win, and must then agree with it."""
    if "LOCAL_WORLD_SIZE" in os.environ:
        nodes = launched_processes() // int(os.environ["LOCAL_WORLD_SIZE"])
    elif "WORLD_SIZE" not in os.environ:  # with it, Lightning is the launcher
        nodes = int(os.environ.get("SLURM_STEP_NUM_NODES") or 1)
    else:
        return {}
    return {"trainer.devices": launched_processes() // nodes} | ({"trainer.num_nodes": nodes} if nodes > 1 else {})


def is_first_process() -> bool:
    return all(os.environ.get(name, "0") == "0" for name in ("RANK", "LOCAL_RANK", "SLURM_PROCID"))


def train_apart(config: Config) -> None:
    """The run as a command of its own. Lightning's DDP starts that command again for each device."""
    environment = {name: value for name, value in os.environ.items() if name not in _AGENTS_VARIABLES}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "config.yaml"
        file.write_text(to_yaml(config.model_dump(mode="json")), encoding="utf-8")
        command = [sys.executable, "-m", "lit_parnet", "train", "--config", str(file)]
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
            try:
                process.wait()
            finally:
                process.terminate()
    if process.returncode:
        kind = Untrainable if process.returncode == Untrainable.exit_code else UserError
        raise kind(f"the run in {config.output} ended with exit code {process.returncode}.")
