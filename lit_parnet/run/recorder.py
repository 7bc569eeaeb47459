"""When a run saves, and when it stops early."""

import math
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NoReturn

import torch
from pytorch_lightning import LightningModule, Trainer
from pytorch_lightning.callbacks import Checkpoint
from torch import Tensor

from lit_parnet.errors import Interrupted, Untrainable, UserError
from lit_parnet.run.records import MetricsTable
from lit_parnet.run.signals import StopRequest
from lit_parnet.steps import total_steps

_STEPS_BETWEEN_LOOKS = 10  # on an accelerator, where each look drains the queue of work


class Recorder(Checkpoint):
    """Saves after each epoch, on a timer and on a signal, and times the training across restarts."""

    def __init__(self, table: MetricsTable, path: Path | None, minutes: float, choose_log_interval: bool) -> None:
        self._table, self._path, self._minutes = table, path, minutes
        self._choose_log_interval = choose_log_interval
        self._request, self._listening = StopRequest(), ExitStack()
        self._loss_sum: Tensor | float = 0.0
        self._saved_at = time.perf_counter()
        self._state: dict[str, Any] = {"seconds": 0.0}

    @property
    def seconds(self) -> float:
        return self._state["seconds"]

    def state_dict(self) -> dict[str, Any]:
        return self._state

    def on_load_checkpoint(self, trainer: Trainer, pl_module: LightningModule, checkpoint: dict[str, Any]) -> None:
        self._state = checkpoint["callbacks"][self.state_key]
        if (before := self._state.get("processes", trainer.world_size)) != trainer.world_size:
            raise UserError(
                f"the run began on {before} devices, and would go on with {trainer.world_size}, which changes the "
                "batches. Resume it on as many, or choose another --output."
            )
        trainer.should_stop = self._state.get("stopped_early", False)  # Lightning forgets it
        self._table.restore(checkpoint["global_step"])

    def on_train_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        if self._choose_log_interval:
            trainer.log_every_n_steps = min(50, max(1, total_steps(trainer) // 200))  # type: ignore[attr-defined]
        self._listening.enter_context(self._request.listening())
        self._saved_at = time.perf_counter()

    def on_train_batch_end(self, trainer: Trainer, pl_module: LightningModule, outputs: Any, *_: Any) -> None:
        self._loss_sum = self._loss_sum + outputs["loss"].float()

    def between_steps(self, trainer: Trainer) -> None:
        if trainer.strategy.root_device.type == "cpu" or trainer.global_step % _STEPS_BETWEEN_LOOKS == 0:
            self._look(trainer, is_due=time.perf_counter() - self._saved_at >= 60 * self._minutes)

    def on_train_epoch_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self._look(trainer, is_due=True)

    def on_train_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self._listening.close()
        if self._request.cause:  # during the last save
            _end_together(trainer, Interrupted(self._request.cause))

    def on_exception(self, *_: Any) -> None:
        self._listening.close()

    def _look(self, trainer: Trainer, is_due: bool) -> None:
        is_due, stops, diverged = _in_any_process(
            trainer, is_due, bool(self._request.cause), not math.isfinite(self._loss_sum)
        )
        if diverged:
            _end_together(trainer, self._divergence(trainer, "the loss is"))
        if is_due or stops:
            self._save(trainer)
        if stops:
            _end_together(trainer, Interrupted(self._request.cause or "a signal to another process"))

    def _save(self, trainer: Trainer) -> None:
        weights = [own for own in trainer.lightning_module.state_dict().values() if own.is_floating_point()]
        sizes = torch.stack(torch._foreach_norm(weights, 1))  # so that a GPU is waited for once
        if any(_in_any_process(trainer, not sizes.isfinite().all())):
            _end_together(trainer, self._divergence(trainer, "the weights are"))
        now = time.perf_counter()
        seconds, self._saved_at = self.seconds + now - self._saved_at, now
        self._state = {"seconds": seconds, "processes": trainer.world_size, "stopped_early": bool(trainer.should_stop)}
        if trainer.is_global_zero:
            self._table.write()  # first: rows past the checkpoint can be dropped, but missing ones not made up
        if self._path:
            trainer.save_checkpoint(self._path, weights_only=False)

    def _divergence(self, trainer: Trainer, subject: str) -> Untrainable:
        kept = f" {self._path} is the last good checkpoint." if self._path and self._path.exists() else ""
        return Untrainable(
            f"training diverged by step {trainer.global_step}, in epoch {trainer.current_epoch + 1}: {subject} no "
            f"longer finite.{kept} Try a lower optim.lr or a longer optim.warmup."
        )


def _end_together(trainer: Trainer, error: BaseException) -> NoReturn:
    """Only the first process fails. A launcher would kill it, before it has told W&B, as soon as another did."""
    raise error if trainer.is_global_zero else SystemExit(0)


def _in_any_process(trainer: Trainer, *flags: bool) -> list[bool]:
    if trainer.world_size == 1:
        return list(flags)
    votes = torch.tensor(flags, dtype=torch.int32, device=trainer.strategy.root_device)
    return trainer.strategy.reduce(votes, reduce_op="sum").bool().tolist()
