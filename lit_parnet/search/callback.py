"""What makes an ordinary run a supernet's."""

from functools import cached_property
from typing import Any

import numpy as np
from pytorch_lightning import Callback, LightningModule, Trainer

from lit_parnet.config.search import ReductionSettings
from lit_parnet.search.costs import SupernetCosts
from lit_parnet.search.reduction import Reducer, Round, carry_out
from lit_parnet.search.scoring import Scorer
from lit_parnet.search.supernet import Supernet
from lit_parnet.steps import total_steps

_PATHS, _ROUNDS = 100, 101  # random streams, apart from the loader's


class SinglePath(Callback):
    """Trains one sampled path on each batch, the same in all processes, and reduces the supernet in rounds.

    Args:
        reduction: The keys of the config's `reduction` section.
    """

    def __init__(self, seed: int, calibration_images: int, reduction: dict[str, Any]) -> None:
        self._seed, self._calibration_images = seed, calibration_images
        self._settings = ReductionSettings(**reduction)
        self.rounds: list[dict[str, Any]] = []

    def setup(self, trainer: Trainer, pl_module: LightningModule, stage: str) -> None:
        self._supernet = Supernet(pl_module.get_submodule("network"))
        self._data, self._device = trainer.datamodule, trainer.strategy.root_device  # type: ignore[attr-defined]

    def on_train_batch_start(self, trainer: Trainer, pl_module: LightningModule, batch: Any, batch_idx: int) -> None:
        rng = np.random.default_rng((self._seed, _PATHS, trainer.current_epoch, batch_idx))
        self._supernet.activate(self._supernet.sample(rng))

    def on_train_batch_end(self, trainer: Trainer, pl_module: LightningModule, *_: Any) -> None:
        settings, number = self._settings, len(self.rounds) + 1
        share = number / (settings.rounds + 1)
        if not (settings.enabled and number <= settings.rounds and trainer.global_step >= share * total_steps(trainer)):
            return
        decided: Round = []
        if trainer.is_global_zero:  # each process has its own norms, and would decide otherwise
            rng = np.random.default_rng((self._seed, _ROUNDS, number))
            decided = self._reducer.decide(share >= settings.removal_start, rng)
        decided = trainer.strategy.broadcast(decided)
        for weight in carry_out(decided, self._supernet):
            trainer.optimizers[0].state.pop(weight, None)
        self.rounds.append({"step": trainer.global_step, "layers": decided})

    def on_fit_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        """So that the run's own result is that of one definite network."""
        if trainer.is_global_zero:
            self._scorer.recalibrate(self._supernet.activate(self._supernet.likeliest()))

    def state_dict(self) -> dict[str, Any]:
        return {"rounds": self.rounds}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self.rounds = state_dict["rounds"]

    @cached_property
    def _scorer(self) -> Scorer:
        return Scorer(self._data, self._settings.images, self._calibration_images, self._device)

    @cached_property
    def _reducer(self) -> Reducer:
        size = self._data.preprocessing.size
        smallest = SupernetCosts(self._supernet.network, size, self._device).smallest()
        return Reducer(self._supernet, self._settings, self._scorer, self._supernet.inputs(size), smallest)
