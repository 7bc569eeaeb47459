"""Batch-norm statistics estimated afresh before evaluation, as RegNet's recipe does."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from typing import Any

import torch
from pytorch_lightning import Callback, LightningModule, Trainer
from torch import Tensor
from torch.optim.swa_utils import update_bn

from lit_parnet.callbacks.ema import ema_of
from lit_parnet.data.loaders import TrainLoader
from lit_parnet.steps import network_of, total_steps


class PreciseBN(Callback):
    """At the end of each epoch, sets the statistics of the module's `network` to their mean over training images.

    They are those of the weights to be evaluated: list it after `EMA`, and the average gets them.
    """

    def __init__(self, images: int = 8192) -> None:
        self.images = images

    def on_train_batch_end(self, trainer: Trainer, pl_module: LightningModule, *_: Any) -> None:
        if not (trainer.is_last_batch or trainer.global_step == total_steps(trainer)):
            return
        with ExitStack() as stack:
            if ema := ema_of(trainer):
                stack.enter_context(ema.applied())
            stack.enter_context(trainer.precision_plugin.forward_context())
            stack.enter_context(torch.compiler.set_stance("force_eager"))
            update_bn(self._batches(trainer), network_of(pl_module), pl_module.device)

    def _batches(self, trainer: Trainer) -> Iterator[Tensor]:
        loader: Any = trainer.train_dataloader
        if isinstance(loader, TrainLoader):  # unmixed, and at the final size whatever the stage
            final = trainer.datamodule.final_stage._replace(mixup=0, cutmix=0)  # type: ignore[attr-defined]
            loader = replace(loader, stage_at=lambda epoch, position: final).batches(trainer.current_epoch)
        seen = 0
        for images, *_ in loader:
            yield images
            if (seen := seen + len(images)) >= self.images:
                return
