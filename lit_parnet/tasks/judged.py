"""Detection and re-identification: the classifier's training step, with a judge in place of accuracy."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from lit_parnet.judges import judge_for
from lit_parnet.losses.detection import DetectionLoss
from lit_parnet.models.card import card_of, update_card
from lit_parnet.scores import LABELS
from lit_parnet.tasks.classifier import LitClassifier


class _Judged(LitClassifier):
    """Evaluates on an `ImageDataModule`, whose batches say which images they hold."""

    def on_validation_epoch_start(self) -> None:
        self._begin(self.trainer.val_dataloaders)

    def on_test_epoch_start(self) -> None:
        self._begin(self.trainer.test_dataloaders)

    def validation_step(self, batch: Sequence[Tensor], batch_idx: int) -> None:
        self._kept |= self._judge.keep(self(batch[0]), batch[1])

    def _begin(self, loader: Any) -> None:
        self._judge, self._kept = judge_for(card_of(self.network), loader.images), dict[int, Any]()

    def _log_scores(self, split: str) -> None:
        if self.trainer.sanity_checking or self.trainer.fast_dev_run:  # type: ignore[attr-defined]
            return  # a batch or two cannot be judged
        parts = [self._kept] * self.trainer.world_size
        if len(parts) > 1:
            torch.distributed.all_gather_object(parts, self._kept)
        figures, self._kept = self._judge.figures({row: own for part in parts for row, own in part.items()}), {}
        scores = {f"{split}_{name}": figures[name] for name in LABELS if name in figures}
        self.log_dict(scores, sync_dist=True, reduce_fx="max")


class LitDetector(_Judged):
    """A detector on the named backbone. `head={"width": 64}` narrows its neck."""

    task, default_network = "detect", "parnet_l"

    def __init__(
        self, network: str | nn.Module | None = None, num_classes: int | None = None, **arguments: Any
    ) -> None:
        arguments["loss"] = arguments.get("loss") or DetectionLoss()
        super().__init__(network, num_classes, **arguments)

    def on_fit_start(self) -> None:
        super().on_fit_start()
        data = self.trainer.datamodule  # type: ignore[attr-defined]
        update_card(self.network, category_ids=getattr(data, "category_ids", None))


class LitReid(_Judged):
    """Learns to name the people of the training set, and is judged on retrieving others."""

    task, default_network = "reid", "resnet50"
