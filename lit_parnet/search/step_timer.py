"""The usual time of a run's step, which its start-up, compilation and checkpoints do not move."""

import time
from pathlib import Path
from statistics import median
from typing import Any

from pytorch_lightning import Callback, LightningModule, Trainer

from lit_parnet.files import write_text

STEP_TIME_FILE = "step_ms.txt"


class StepTimer(Callback):
    """From the end of one batch to the end of the next, so that a GPU's queue is counted."""

    def __init__(self) -> None:
        self._seconds: list[float] = []

    def on_train_start(self, *_: Any) -> None:
        self._since = time.perf_counter()

    def on_train_batch_end(self, *_: Any) -> None:
        self._seconds.append((now := time.perf_counter()) - self._since)
        self._since = now

    def on_fit_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        if trainer.is_global_zero:
            step_ms = 1000 * median(self._seconds) * trainer.accumulate_grad_batches
            write_text(Path(trainer.default_root_dir) / STEP_TIME_FILE, f"{step_ms:.3f}\n")

    def state_dict(self) -> dict[str, Any]:
        return {"seconds": self._seconds}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self._seconds = state_dict["seconds"]
