"""One progress bar for the whole run, and a line for each epoch."""

import math
import time
from typing import Any

import numpy as np
from pytorch_lightning import LightningModule, Trainer
from pytorch_lightning.callbacks import ProgressBar
from tqdm import tqdm

from lit_parnet.callbacks.ramp import Ramp
from lit_parnet.messages import duration, say
from lit_parnet.scores import describe_headline, headline
from lit_parnet.steps import total_steps

_SLICES = 1000


class RunProgress(ProgressBar):
    """The time left allows for the larger images that are still to come."""

    def __init__(self, ramp: Ramp | None) -> None:
        super().__init__()
        pixels = [math.prod(ramp.at(index, _SLICES).size) if ramp else 1 for index in range(_SLICES)]
        self._work = np.cumsum([0, *pixels]) / sum(pixels)
        self._enabled = True

    def disable(self) -> None:
        self._enabled = False

    def enable(self) -> None:
        self._enabled = True

    def on_train_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self._started, self._first_step = time.perf_counter(), trainer.global_step
        self._losses: list[Any] = []
        self._validated = False
        self._bar = tqdm(
            total=total_steps(trainer),
            initial=trainer.global_step,
            bar_format="{percentage:3.0f}%|{bar}| step {n}/{total}{postfix}",
            disable=None if self._enabled else True,
            leave=False,
            dynamic_ncols=True,
        )

    def on_train_batch_end(self, trainer: Trainer, pl_module: LightningModule, outputs: Any, *_: Any) -> None:
        if self._enabled:
            self._losses.append(outputs["loss"])  # left on the device until the epoch ends
            if not self._bar.disable:
                self._bar.set_postfix_str(self._time_left(trainer), refresh=False)
                self._bar.update(trainer.global_step - self._bar.n)

    def on_validation_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self._validated = not trainer.sanity_checking

    def on_train_epoch_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        if not self._losses:
            return
        epochs = math.ceil(
            total_steps(trainer) / math.ceil(trainer.num_training_batches / trainer.accumulate_grad_batches)
        )
        loss = sum(self._losses).item() * trainer.accumulate_grad_batches / len(self._losses)  # type: ignore[union-attr]
        parts = [f"Epoch {trainer.current_epoch + 1}/{epochs}", f"loss {loss:.3f}"]
        if self._validated:
            scores = {name.removeprefix("val_"): own for name, own in trainer.callback_metrics.items()}
            parts += [describe_headline(scores)] if headline(scores) else []
        say("  ".join([*parts, self._time_left(trainer)]))
        self._losses, self._validated = [], False

    def on_train_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self._bar.close()

    def _time_left(self, trainer: Trainer) -> str:
        shares = np.array([self._first_step, trainer.global_step]) / total_steps(trainer)
        first, now = np.interp(shares, np.linspace(0, 1, _SLICES + 1), self._work)
        elapsed = time.perf_counter() - self._started
        return f"{duration(elapsed * (1 - now) / (now - first))} left" if now > first else ""
