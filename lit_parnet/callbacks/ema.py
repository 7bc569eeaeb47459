"""An exponential moving average of the weights and the norms' statistics."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from pytorch_lightning import Callback, LightningModule, Trainer
from torch import Tensor

from lit_parnet.errors import UserError
from lit_parnet.models.storage import EMA_KEY


class EMA(Callback):
    """Validation sees the average, and the module holds it after `fit`.

    After t steps the decay is `min(decay, (1 + t) / (10 + t))`, so that a short run is not held at its start.
    """

    def __init__(self, decay: float = 0.9999) -> None:
        self.decay = decay
        self._average: dict[str, Tensor] = {}
        self._live: list[Tensor] = []
        self._step = 0
        self._restored: dict[str, Tensor] = {}

    def copy_to(self, module: LightningModule) -> None:
        module.load_state_dict(self._average, strict=False)

    @contextmanager
    def applied(self) -> Iterator[None]:
        """Meanwhile the module holds the average, and changes to its tensors are changes to the average."""
        self._swap()
        try:
            yield
        finally:
            self._swap()

    def on_fit_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        live = {key: tensor for key, tensor in pl_module.state_dict().items() if tensor.is_floating_point()}
        if any(tensor.element_size() < 4 for tensor in live.values()):
            raise UserError("EMA's small updates would vanish in 16-bit weights. Use a mixed precision instead.")
        self._live = list(live.values())
        self._average = {key: torch.empty_like(own).copy_(self._restored.get(key, own)) for key, own in live.items()}
        self._restored = {}

    def on_train_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self._step = trainer.global_step

    def on_train_batch_end(self, trainer: Trainer, pl_module: LightningModule, *_: Any) -> None:
        if trainer.global_step > self._step:  # not while gradients accumulate
            self._step = trainer.global_step
            decay = min(self.decay, (1 + self._step) / (10 + self._step))
            torch._foreach_lerp_(list(self._average.values()), self._live, 1 - decay)

    def on_validation_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self._swap()

    def on_validation_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self._swap()

    def on_fit_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self.copy_to(pl_module)
        self._live = []

    def on_save_checkpoint(self, trainer: Trainer, pl_module: LightningModule, checkpoint: dict[str, Any]) -> None:
        checkpoint[EMA_KEY] = checkpoint["state_dict"] | self._average

    def on_load_checkpoint(self, trainer: Trainer, pl_module: LightningModule, checkpoint: dict[str, Any]) -> None:
        if trainer.state.fn == "fit":
            self._restored = checkpoint.get(EMA_KEY, {})
        elif EMA_KEY in checkpoint:  # validating or testing a checkpoint
            pl_module.load_state_dict(checkpoint[EMA_KEY])

    def _swap(self) -> None:
        for live, average in zip(self._live, self._average.values(), strict=False):  # nothing is live outside `fit`
            held = live.clone()
            live.copy_(average)
            average.copy_(held)


def ema_of(trainer: Trainer) -> EMA | None:
    return next((own for own in trainer.callbacks if isinstance(own, EMA)), None)  # type: ignore[attr-defined]
