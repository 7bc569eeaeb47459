"""What a run writes while it trains: `metrics.csv` and `last.ckpt`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from pytorch_lightning.loggers import Logger
from pytorch_lightning.plugins import TorchCheckpointIO

from lit_parnet.files import replacing, write_csv
from lit_parnet.models.storage import read_checkpoint
from lit_parnet.report.curves import Row, read_metrics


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
        columns = dict.fromkeys(["step", "epoch", *sorted({name for row in self.rows.values() for name in row})])
        write_csv(
            self.path, columns, ({name: _cell(value) for name, value in row.items()} for row in self.rows.values())
        )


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
