"""Progressive learning (Tan and Le, "EfficientNetV2", 2021): image size and regularisation rise together."""

from typing import Any

import numpy as np
from pytorch_lightning import Callback, LightningModule, Trainer
from torch import nn

from lit_parnet.callbacks.ramp import Ramp
from lit_parnet.config.settings import ProgressiveSettings
from lit_parnet.data.crops import resize
from lit_parnet.data.mixing import mix_
from lit_parnet.data.module import ImageDataModule
from lit_parnet.data.stage import Stage
from lit_parnet.errors import UserError
from lit_parnet.models.backbone import ClassifierHead, smallest_input
from lit_parnet.models.companions import SideBranches
from lit_parnet.preprocessing import Size, as_size
from lit_parnet.steps import is_logged_step, network_of, step_at, total_steps


class ProgressiveLearning(Callback):
    """Ramps training batches up to their final size and strength. Evaluation is left alone.

    An `ImageDataModule` makes each batch at its stage's size. The batches of any other loader are resized and mixed
    on the device; RandAugment cannot be added to those, since they are already normalised.

    Args:
        size: The final size; and `magnitude`, `mixup`, `cutmix` and `dropout` the final strengths. Each defaults
            to what the data or the network has anyway.
        settings: Keys of the config's `progressive` section, such as `start_size=128` or `rule="code"`.
    """

    def __init__(
        self,
        size: int | Size | None = None,
        magnitude: float | None = None,
        mixup: float | None = None,
        cutmix: float | None = None,
        dropout: float | None = None,
        seed: int = 0,
        **settings: Any,
    ) -> None:
        self.settings, self.seed = ProgressiveSettings(**settings), seed
        finals = {
            "size": size and as_size(size),
            "magnitude": magnitude,
            "mixup": mixup,
            "cutmix": cutmix,
            "dropout": dropout,
        }
        self._finals: dict[str, Any] = {name: value for name, value in finals.items() if value is not None}
        self._dropouts: list[nn.Dropout] = []
        self._loader_follows = False
        self.ramp: Ramp | None = None

    def plan(self, module: LightningModule, data: object) -> None:
        """Work out the stages, where that is possible before the first batch."""
        network = network_of(module)
        ramped = network, *(own for own in module.children() if isinstance(own, SideBranches))  # peers keep their own
        in_heads = [head.dropout for part in ramped for head in part.modules() if isinstance(head, ClassifierHead)]
        self._dropouts = in_heads or [layer for layer in network.modules() if isinstance(layer, nn.Dropout)][-1:]
        self._finals.setdefault("dropout", self._dropouts[0].p if self._dropouts else 0)
        if self._finals["dropout"] and not self._dropouts:
            raise UserError("ProgressiveLearning was given a dropout rate, but the network has no nn.Dropout.")
        self._loader_follows = isinstance(data, ImageDataModule)
        if isinstance(data, ImageDataModule):
            final = data.final_stage._replace(**self._finals)
        elif self._finals.get("magnitude"):
            raise UserError("ProgressiveLearning can ramp RandAugment only with lit_parnet's ImageDataModule.")
        elif "size" in self._finals:
            final = Stage(1, **self._finals)
        else:
            return
        self.ramp = Ramp(self.settings, final, smallest_input(network), self.seed)

    def setup(self, trainer: Trainer, pl_module: LightningModule, stage: str) -> None:
        data = trainer.datamodule  # type: ignore[attr-defined]
        self.plan(pl_module, data)
        if isinstance(data, ImageDataModule):
            data.stage_at = lambda epoch, position: self._stage(trainer, step_at(trainer, epoch, position))

    def on_train_batch_start(self, trainer: Trainer, pl_module: LightningModule, batch: Any, batch_idx: int) -> None:
        if self.ramp is None:
            self._finals["size"] = tuple(batch[0].shape[2:])
            self.plan(pl_module, None)
        stage = self._stage(trainer, trainer.global_step)
        for layer in self._dropouts:
            layer.p = stage.dropout
        if not self._loader_follows:
            self._transform(batch, stage, pl_module, (self.seed, trainer.current_epoch, batch_idx, trainer.global_rank))
        if is_logged_step(trainer):
            strengths = {name: float(getattr(stage, name)) for name in ("magnitude", "mixup", "cutmix", "dropout")}
            pl_module.log_dict({"stage": float(stage.number), "image_size": float(stage.size[0]), **strengths})

    def on_fit_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        for layer in self._dropouts:
            layer.p = self._finals["dropout"]

    def _stage(self, trainer: Trainer, step: int) -> Stage:
        assert self.ramp is not None
        return self.ramp.at(step, total_steps(trainer))

    @staticmethod
    def _transform(batch: Any, stage: Stage, module: Any, seed: tuple[int, ...]) -> None:
        if not isinstance(batch, list):
            raise UserError("ProgressiveLearning edits batches in place, so each must be a list: [images, labels].")
        batch[0] = resize(batch[0], stage.size)
        if stage.mixup or stage.cutmix:
            batch[0] = batch[0].clone()  # the loader may hand out views of its data
            batch[1] = mix_(
                batch[0], batch[1], module.num_classes, stage.mixup, stage.cutmix, np.random.default_rng(seed)
            )
