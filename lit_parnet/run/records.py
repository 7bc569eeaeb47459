"""What a run writes while it trains: `metrics.csv` and `last.ckpt`, kept in step with each other."""

import csv
import io
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from pytorch_lightning import LightningModule, Trainer
from pytorch_lightning.callbacks import Checkpoint
from pytorch_lightning.loggers import Logger
from pytorch_lightning.plugins import TorchCheckpointIO

from lit_parnet.errors import UserError
from lit_parnet.files import replacing, write_text
from lit_parnet.models.storage import read_checkpoint
from lit_parnet.report.curves import Row, read_metrics
from lit_parnet.steps import total_steps


class MetricsTable(Logger):
    """One row for each logged step, counted from 1."""

    name, version = "metrics", 0

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.rows: dict[float, Row] = {}

    def log_hyperparams(self, params: Any, *args: Any, **kwargs: Any) -> None:
        """config.yaml has them."""

    def log_metrics(self, metrics: Mapping[str, float], step: int | None = None) -> None:
        done = (step or 0) + 1
        self.rows.setdefault(done, {"step": done, "epoch": 0}).update(metrics)

    def restore(self, steps_done: int) -> None:
        """Take up the file's rows, less those that a resumed run will log again."""
        if self.path.exists():
            self.rows = {row["step"]: row for row in read_metrics(self.path) if row["step"] <= steps_done}

    def write(self) -> None:
        text = io.StringIO()
        columns = dict.fromkeys(["step", "epoch", *sorted({name for row in self.rows.values() for name in row})])
        writer = csv.DictWriter(text, list(columns), lineterminator="\n")
        writer.writeheader()
        writer.writerows({name: _cell(value) for name, value in row.items()} for row in self.rows.values())
        write_text(self.path, text.getvalue())


class Recorder(Checkpoint):
    """Saves after each epoch, and times the training across restarts."""

    def __init__(self, table: MetricsTable, path: Path | None, choose_log_interval: bool) -> None:
        self._table, self._path, self._choose_log_interval = table, path, choose_log_interval
        self.seconds = 0.0
        self._since = time.perf_counter()

    def on_load_checkpoint(self, trainer: Trainer, pl_module: LightningModule, checkpoint: dict[str, Any]) -> None:
        self._table.restore(checkpoint["global_step"])

    def on_train_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        if self._choose_log_interval:
            trainer.log_every_n_steps = min(50, max(1, total_steps(trainer) // 200))  # type: ignore[attr-defined]
        self._since = time.perf_counter()

    def on_train_epoch_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        now = time.perf_counter()
        self.seconds, self._since = self.seconds + now - self._since, now
        if not all(weight.isfinite().all() for weight in pl_module.state_dict().values()):
            raise UserError(
                f"training diverged in epoch {trainer.current_epoch + 1}: the weights are no longer finite. "
                "Try a lower optim.lr or a longer optim.warmup."
            )
        if trainer.is_global_zero:
            self._table.write()
        if self._path:
            trainer.save_checkpoint(self._path, weights_only=False)

    def state_dict(self) -> dict[str, Any]:
        return {"seconds": self.seconds}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self.seconds = state_dict["seconds"]


class SafeCheckpointIO(TorchCheckpointIO):
    """Lightning's own stages a checkpoint in $TMPDIR, and ignores a refused write."""

    def save_checkpoint(self, checkpoint: dict[str, Any], path: Any, storage_options: Any = None) -> None:
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        with replacing(Path(path)) as file:
            torch.save(checkpoint, file)

    def load_checkpoint(self, path: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        return read_checkpoint(Path(path))


def _cell(value: float) -> str:
    return f"{value:.0f}" if float(value).is_integer() else f"{value:.6g}"
