"""Fusion at the end of training, checked on real images."""

from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import Any

import torch
from pytorch_lightning import Callback, LightningModule, Trainer
from pytorch_lightning.utilities.model_helpers import is_overridden
from torch import Tensor, nn

from lit_parnet.callbacks.ema import ema_of
from lit_parnet.errors import UserError
from lit_parnet.files import MODEL_FILE
from lit_parnet.models.agreement import relative_error
from lit_parnet.models.card import card_of
from lit_parnet.models.fusion import fuse
from lit_parnet.models.storage import save_model
from lit_parnet.steps import network_of

_CHECKED_IMAGES = 8
_USUAL_ROUNDING = 1e-5


class BranchFusion(Callback):
    """After `fit`, fuses the evaluated weights of the module's `network`, checks the result and saves it.

    Args:
        path: By default `model.safetensors` in the Trainer's root folder.
        tolerance: The largest change of a logit, relative to the largest logit.

    Attributes:
        fused: The fused network, on the CPU, in the first process.
        error: The measured change.
    """

    def __init__(self, path: str | Path | None = None, tolerance: float = 1e-3) -> None:
        self.path, self.tolerance = path, tolerance
        self.fused: nn.Module | None = None
        self.error: float | None = None
        self._images: Tensor | None = None
        self._from_validation = False

    def setup(self, trainer: Trainer, pl_module: LightningModule, stage: str) -> None:
        card_of(network_of(pl_module))  # saving needs one; say so before training, not after

    def on_train_batch_start(self, trainer: Trainer, pl_module: LightningModule, batch: Any, *_: Any) -> None:
        if self._images is None:  # these serve only if validation never runs
            self._keep(batch)

    def on_validation_batch_start(self, trainer: Trainer, pl_module: LightningModule, batch: Any, *_: Any) -> None:
        if not self._from_validation:
            self._keep(batch)
            self._from_validation = True

    def on_fit_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        if not trainer.is_global_zero:
            return
        if self._images is None:  # a run resumed after its last step
            data = trainer.datamodule  # type: ignore[attr-defined]
            loader: Any = data.val_dataloader() if is_overridden("val_dataloader", data) else trainer.train_dataloader
            self._keep(next(iter(loader)))
        if ema := ema_of(trainer):
            ema.copy_to(pl_module)  # wherever it stands in the list
        # On the CPU, in float32: a GPU's reduced precision would hide a small mistake.
        network = deepcopy(network_of(pl_module)).cpu().float().eval()
        fused = fuse(network)
        assert self._images is not None
        self.error = _change(network, fused, self._images)
        if not (self.error <= self.tolerance or self._is_only_rounding(network, self._images)):
            raise UserError(
                f"fusion changed the logits by {self.error:.2g} of their size, above fusion.tolerance, "
                f"{self.tolerance:g}, so no fused model was saved."
            )
        path = Path(self.path or Path(trainer.default_root_dir) / MODEL_FILE)
        path.parent.mkdir(parents=True, exist_ok=True)
        save_model(fused, path)
        self.fused = fused

    def _is_only_rounding(self, network: nn.Module, images: Tensor) -> bool:
        """A deep, barely trained network can magnify float32's rounding past the tolerance. Then float64 decides."""
        exact = deepcopy(network).double()
        own_rounding = _change(exact, lambda images: network(images.float()), images.double())
        return own_rounding > _USUAL_ROUNDING and _change(exact, fuse(exact), images.double()) <= self.tolerance

    def _keep(self, batch: Any) -> None:
        self._images = batch[0][:_CHECKED_IMAGES].detach().to("cpu", torch.float32, copy=True)


@torch.no_grad()
def _change(network: nn.Module, other: Callable[[Tensor], Tensor], images: Tensor) -> float:
    return relative_error(other(images), network(images), floor=1)
