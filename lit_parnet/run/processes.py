"""A run and the processes round it: signals, launchers, and runs in a process of their own."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from lit_parnet.config.files import to_yaml
from lit_parnet.config.settings import Config
from lit_parnet.errors import Interrupted, UserError

_AGENTS_VARIABLES = ("WANDB_SWEEP_ID", "WANDB_RUN_ID", "WANDB_SWEEP_PARAM_PATH")


@contextmanager
def handling_sigterm(handler: Any) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def stopping_on_sigterm() -> AbstractContextManager[None]:
    owner = os.getpid()

    def stop(*_: Any) -> None:
        if os.getpid() != owner:  # a forked loader process
            os._exit(1)
        raise Interrupted

    return handling_sigterm(stop)


def launched_processes() -> int:
    """How many copies of this command torchrun or srun has started."""
    return int(os.environ.get("WORLD_SIZE") or os.environ.get("SLURM_STEP_NUM_TASKS") or 1)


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
        raise UserError(f"the run in {config.output} ended with exit code {process.returncode}.")
