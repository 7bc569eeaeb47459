"""The training step, for every network family."""

from collections.abc import Sequence
from typing import Any, ClassVar

import pytorch_lightning as pl
import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torchmetrics import MeanMetric

from lit_parnet.config.plugins import is_class_path
from lit_parnet.config.settings import DhmSettings, OptimSettings, SpeedSettings
from lit_parnet.errors import UserError
from lit_parnet.layers.convs import PreciseDepthwiseConv, SubsampledPointConv
from lit_parnet.layers.norms import forget_initial_statistics, untrained_norms
from lit_parnet.metrics import accuracies, in_percent
from lit_parnet.models.card import card_of, has_card, update_card
from lit_parnet.models.ensemble import Ensemble
from lit_parnet.models.heads import for_task
from lit_parnet.models.registry import create_model
from lit_parnet.models.storage import CARD_KEY, encode_card
from lit_parnet.preprocessing import Preprocessing
from lit_parnet.scores import TASK_NAMES, Task
from lit_parnet.steps import is_logged_step, total_steps
from lit_parnet.tasks.mimicking import build_mimicking
from lit_parnet.tasks.optimisation import build_optimiser, learning_rate


class LitClassifier(pl.LightningModule):
    """Trains a classifier on batches of (images, targets), where targets are labels or class probabilities.

    Args:
        network: A model name, built with `options`, or any module that turns images into logits.
        num_classes: Needed unless the network has a card, or is a name and there are 1000 classes.
        optim: Keys of the config's `optim` section, over this class's recipe.
        dhm: Keys of the config's `dhm` section, such as `{"mode": "dhm"}`.
        speed: `channels_last` and `fused_optimiser`, as in the config. Both are on by default.
        loss: In place of cross-entropy with `label_smoothing`.
        class_names: Stored with the model for `eval` and `predict`, as is `preprocessing`. An `ImageDataModule`
            brings both.
    """

    task: ClassVar[Task] = "classify"
    default_network: ClassVar[str]
    recipe: ClassVar[dict[str, Any]] = {}
    default_label_smoothing: ClassVar[float] = 0.0

    def __init__(
        self,
        network: str | nn.Module | None = None,
        num_classes: int | None = None,
        *,
        optim: dict[str, Any] | None = None,
        dhm: dict[str, Any] | None = None,
        speed: dict[str, Any] | None = None,
        label_smoothing: float | None = None,
        loss: nn.Module | None = None,
        class_names: Sequence[str] | None = None,
        preprocessing: Preprocessing | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        if isinstance(network, str) and is_class_path(network):
            # load_from_checkpoint passes on what a file says, and importing a class runs code.
            raise UserError(f"pass your own class as a module: network=create_model({network!r}, ...).")
        if not isinstance(network, nn.Module):
            head = {} if self.task == "classify" else options.pop("head", {})
            network = create_model(network or self.default_network, num_classes or 1000, **options)
            network = for_task(network, self.task, num_classes or 1000, head)
        elif options:
            raise UserError(f"{', '.join(options)} cannot be applied to a network that is already built.")
        self.speed = SpeedSettings(**speed or {})
        self.network = network
        self.num_classes = num_classes or card_of(network).num_classes
        self.optim = OptimSettings(**self.recipe | (optim or {}))
        self.label_smoothing = self.default_label_smoothing if label_smoothing is None else label_smoothing
        criterion = nn.CrossEntropyLoss(label_smoothing=self.label_smoothing) if loss is None else loss
        self.dhm = DhmSettings(enabled=False) if dhm is None else DhmSettings(**dhm)
        # Companions are held beside the network, so it is saved and evaluated without them.
        self.companions, self.loss = build_mimicking(network, self.dhm, criterion)
        self.companion_accuracies: Any = nn.ModuleDict(
            {name: accuracies(self.num_classes) for name in self.companions or ()}
        )
        self._layout = torch.channels_last if self.speed.channels_last else torch.contiguous_format
        self.to(memory_format=self._layout)
        SubsampledPointConv.put_into(self)
        PreciseDepthwiseConv.put_into(self)
        self.accuracies = accuracies(self.num_classes)
        self.mean_loss = MeanMetric(nan_strategy="disable")
        self._describe(class_names, preprocessing)
        self._batch_size = 0
        self._untrained_norms: list[nn.Module] = []

    def forward(self, images: Tensor) -> Tensor:
        return self.network(images.contiguous(memory_format=self._layout))

    def all_logits(self, images: Tensor) -> list[Tensor]:
        """The network's, then its companions'. In training an ensemble gives each member's."""
        images = images.contiguous(memory_format=self._layout)
        if self.companions is not None:
            return self.companions(self.network, images)
        if self.training and isinstance(self.network, Ensemble):
            return [member(images) for member in self.network.members]
        return [self.network(images)]

    def batch_loss(self, images: Tensor, targets: Tensor) -> Tensor:
        return self.loss(self.all_logits(images), targets)

    def configure_optimizers(self) -> torch.optim.Optimizer:
        # Lightning refuses to clip for a fused optimiser under mixed precision.
        # And if a loss scaler skips fused SGD's first step, its momentum is left uninitialised.
        scales_loss = getattr(self.trainer.precision_plugin, "scaler", None) is not None
        can_fuse = self.device.type in ("cpu", "cuda") and not (self.trainer.gradient_clip_val or scales_loss)
        return build_optimiser(self, self.optim, fused=self.speed.fused_optimiser and can_fuse)

    def on_fit_start(self) -> None:
        data = self.trainer.datamodule  # type: ignore[attr-defined]
        if (found := getattr(getattr(data, "collection", None), "task", self.task)) != self.task:
            raise UserError(
                f"the data is for {TASK_NAMES[found]}, and {type(self).__name__} for {TASK_NAMES[self.task]}."
            )
        self._describe(getattr(data, "class_names", None), getattr(data, "preprocessing", None))
        update_card(self.network, trained=True, holdout=getattr(data, "holdout", None))

    def on_train_start(self) -> None:
        self._untrained_norms = [] if self.global_step else untrained_norms(self)

    def on_train_batch_start(self, batch: Sequence[Tensor], batch_idx: int) -> None:
        # The rate is a function of the step, so there is no scheduler whose state a resumed run could get wrong.
        trainer = self.trainer
        self._batch_size = max(self._batch_size, len(batch[0]))  # an epoch's last batch may be short
        global_batch = self._batch_size * trainer.world_size * trainer.accumulate_grad_batches
        rate = learning_rate(self.optim, trainer.global_step, total_steps(trainer), global_batch)
        for group in trainer.optimizers[0].param_groups:
            group["lr"] = rate
        if is_logged_step(trainer):
            self.log("lr", rate)

    def training_step(self, batch: Sequence[Tensor], batch_idx: int) -> Tensor:
        loss = self.batch_loss(*batch)
        self.log("train_loss", loss)
        return loss

    def on_after_backward(self) -> None:
        forget_initial_statistics(self._untrained_norms)
        self._untrained_norms = []

    def validation_step(self, batch: Sequence[Tensor], batch_idx: int) -> None:
        images, labels = batch
        heads = [logits.float() for logits in self.all_logits(images)]
        for metrics, logits in zip([self.accuracies, *self.companion_accuracies.values()], heads, strict=True):
            metrics.update(logits, labels)
        self.mean_loss.update(F.cross_entropy(heads[0], labels, reduction="none"))

    def on_validation_epoch_end(self) -> None:
        self._log_scores("val")

    def test_step(self, batch: Sequence[Tensor], batch_idx: int) -> None:
        self.validation_step(batch, batch_idx)

    def on_test_epoch_end(self) -> None:
        self._log_scores("test")

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        checkpoint["batch_size"] = self._batch_size
        if has_card(self.network):
            card = card_of(self.network)
            checkpoint[CARD_KEY] = encode_card(card)
            # For load_from_checkpoint. Plain values only, so that loading runs no code.
            checkpoint[self.CHECKPOINT_HYPER_PARAMS_KEY] = {
                "num_classes": card.num_classes,
                "optim": self.optim.model_dump(),
                "dhm": self.dhm.model_dump(),
                "label_smoothing": self.label_smoothing,
                **({} if is_class_path(card.name) else {"network": card.name, **card.options}),
                **({"head": card.head} if card.head else {}),
            }

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        self._batch_size = checkpoint.get("batch_size", 0)
        stored = checkpoint.get(self.CHECKPOINT_HYPER_PARAMS_KEY, {}).get("num_classes", self.num_classes)
        if stored != self.num_classes:
            raise UserError(f"the classes have changed since the checkpoint, from {stored} to {self.num_classes}.")

    def _describe(self, class_names: Sequence[str] | None, preprocessing: Preprocessing | None) -> None:
        if class_names is not None:
            if len(class_names) != self.num_classes:
                raise UserError(f"the data has {len(class_names)} classes, and the network {self.num_classes}.")
            update_card(self.network, class_names=tuple(class_names))
        if preprocessing is not None:
            update_card(self.network, preprocessing=preprocessing)

    def _log_scores(self, split: str) -> None:
        scores = {"loss": self.mean_loss.compute().item(), **in_percent(self.accuracies)}
        scores |= {f"top1_{name}": in_percent(top)["top1"] for name, top in self.companion_accuracies.items()}
        # compute() has already pooled the processes, so any reduction leaves the values as they are.
        self.log_dict({f"{split}_{name}": score for name, score in scores.items()}, sync_dist=True, reduce_fx="max")
        self.mean_loss.reset()
        for metrics in self.accuracies, *self.companion_accuracies.values():
            metrics.reset()
