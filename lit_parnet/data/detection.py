"""The data module for detection."""

from dataclasses import replace
from typing import Any

from lit_parnet.config.settings import DetectSettings
from lit_parnet.data.batches import Reader
from lit_parnet.data.coco import CocoFiles
from lit_parnet.data.crops import CentreCrop
from lit_parnet.data.module import ImageDataModule
from lit_parnet.data.mosaic import Composer, DetectionLoader
from lit_parnet.data.workers import Workers
from lit_parnet.errors import UserError


class DetectionDataModule(ImageDataModule):
    """COCO's JSON, as mosaics. `detect` is the config's section, or its keys; the rest is `ImageDataModule`'s."""

    loader_class = DetectionLoader

    def __init__(self, *arguments: Any, detect: DetectSettings | dict | None = None, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.detect, source = DetectSettings.model_validate(detect or {}), self.splits.train.source
        if not isinstance(source, CocoFiles):
            raise UserError(f"{self.settings.root} has no annotations in COCO's JSON.")
        for key in "magnitude", "mixup", "cutmix":
            if getattr(self.augment, key):
                raise UserError(f"augment.{key} would part the boxes from their objects. Set it to 0.")
        self.category_ids = tuple(source.category_ids[name] for name in self.class_names)
        self.box_counts = source.count_boxes(self.splits.train.rows)

    def _training_reader(self, workers: int) -> Reader:
        whole = replace(self.preprocessing, size=self.final_stage.size, mean=(0, 0, 0), std=(1, 1, 1))
        images, decoder = self.splits.train, CentreCrop(whole)
        composer: Any = Composer(
            images, self._cache.decoded(images, decoder), decoder, self.detect, bool(self.augment.flip)
        )
        return Workers(composer, workers, pin_memory=self.shard.device.type == "cuda")
