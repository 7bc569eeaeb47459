"""A Trainer that can stop between any two steps, and go on exactly from there.

All reliance on the private parts of Lightning's loops is here. tests/test_resume.py guards it.
"""

import random
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from lightning_fabric.utilities.types import _Stateful
from pytorch_lightning import Trainer
from pytorch_lightning.loops import _TrainingEpochLoop
from pytorch_lightning.trainer.connectors.signal_connector import _SignalConnector
from torch.utils.data import DataLoader

from lit_parnet.data.loaders import TrainLoader
from lit_parnet.data.workers import FollowTheParent


class ResumableTrainer(Trainer):
    """Resumes from a checkpoint that was saved in `between_steps` or `on_train_epoch_end`.

    Args:
        seed: The global generators are a function of it, the epoch and the position.
        between_steps: Called within an epoch, once an optimiser step is logged and, if that is due, validated.
    """

    def __init__(self, seed: int, between_steps: Callable[[Trainer], None], **arguments: Any) -> None:
        super().__init__(**arguments)
        self._signal_connector = _NoHandlers(self)
        self.fit_loop.epoch_loop = self._epoch_loop = _EpochLoop(self, seed, between_steps)

    def _run_stage(self) -> Any:
        if self.fit_loop.is_resuming:
            self._rewind_to_the_start_of_the_epoch()
        return super()._run_stage()

    def _rewind_to_the_start_of_the_epoch(self) -> None:
        """Lightning's own restart miscounts steps and epochs, in ways that depend on when validation is due."""
        fit_loop, epoch_loop, epochs = self.fit_loop, self._epoch_loop, self.fit_loop.epoch_progress
        if epochs.current.ready > epochs.current.processed:  # type: ignore[attr-defined]
            epoch_loop.batches_done = epoch_loop.batch_progress.current.completed
        fit_loop._restarting = True  # so that a loader with a state_dict gets it back
        fit_loop.setup_data()
        counts: Any
        for counts in epochs.total, epochs.current:
            counts.ready = counts.started = counts.completed = counts.processed
        for loop in fit_loop, epoch_loop, epoch_loop.val_loop:
            loop.on_iteration_done()
        epoch_loop._batches_that_stepped = self.global_step


class _NoHandlers(_SignalConnector):
    """Lightning's save nothing and exit with 0. Under DDP they can deadlock."""

    def register_signal_handlers(self) -> None:
        pass


class _EpochLoop(_TrainingEpochLoop):
    def __init__(self, trainer: Trainer, seed: int, between_steps: Callable[[Trainer], None]) -> None:
        super().__init__(trainer, trainer.min_steps, trainer.max_steps)
        self._seed, self._between_steps = seed, between_steps
        self.batches_done = 0

    def on_run_start(self, data_fetcher: Any) -> None:
        done, self.batches_done = self.batches_done, 0
        loaders = data_fetcher.combined_loader.flattened
        has_own_state = all(isinstance(loader, _Stateful) for loader in loaders)
        for loader in loaders:
            if isinstance(loader, DataLoader) and not isinstance(loader.worker_init_fn, FollowTheParent):
                loader.worker_init_fn = FollowTheParent(loader.worker_init_fn)
        self._seed_position(0)
        # Lightning made an iterator before it knew the epoch. Only a loader that keeps its own place can use it.
        if data_fetcher.fetched or not has_own_state:
            iter(data_fetcher)
        self.batch_progress.current.increment_by(done)
        if has_own_state or isinstance(loaders[0], TrainLoader):
            data_fetcher.fetched += done
        else:
            for position in range(done):  # any other loader can get there only by reading
                next(data_fetcher)
                self._seed_position(position + 1)
        data_fetcher._start_profiler, data_fetcher._stop_profiler = self._on_before_fetch, self._on_after_fetch

    def advance(self, data_fetcher: Any) -> None:
        if position := self.batch_progress.current.ready:
            self._seed_position(position)
        super().advance(data_fetcher)

    def on_advance_end(self, data_fetcher: Any) -> None:
        super().on_advance_end(data_fetcher)
        if not (self.done or self._should_accumulate()):
            self._between_steps(self.trainer)

    def _broadcast_sigterm_tensor(self) -> None:
        """It would make a GPU wait at every step."""

    def _seed_position(self, position: int) -> None:
        trainer, device = self.trainer, self.trainer.strategy.root_device
        place = self._seed, trainer.current_epoch, position, trainer.global_rank
        seed = int(np.random.SeedSequence(place).generate_state(1)[0])
        random.seed(seed)
        np.random.seed(seed)
        torch.default_generator.manual_seed(seed)
        if device.type != "cpu":
            torch.get_device_module(device).manual_seed(seed)
