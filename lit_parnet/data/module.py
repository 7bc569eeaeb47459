"""The data path as a LightningDataModule."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

import pytorch_lightning as pl
import torch

from lit_parnet.config.settings import AugmentSettings, DataSettings
from lit_parnet.data.batches import Reader, centre_crop_reader, random_crop_reader
from lit_parnet.data.cache import ImageCache
from lit_parnet.data.discovery import cache_folder, open_collection
from lit_parnet.data.evaluation import EvalLoader, eval_loader
from lit_parnet.data.images import Collection, ImageSet
from lit_parnet.data.loaders import TrainLoader
from lit_parnet.data.shard import Shard
from lit_parnet.data.splits import identity, split_for_training
from lit_parnet.data.stage import Stage
from lit_parnet.data.workers import worker_count
from lit_parnet.errors import UserError
from lit_parnet.preprocessing import Preprocessing, as_size

_PIXELS_IN_A_BATCH = 2**17


class ImageDataModule(pl.LightningDataModule):
    """Class folders, Parquet files or a built-in set, as augmented batches.

    Args:
        data: The config's `data` section, or its keys in a dict.
        augment: Likewise for `augment`.
        preprocessing: The model's own, for whatever `data` leaves unset.
        selects: Something acts on the validation figures, so they must not come from the reported split.
        collection: The data, if it is open already.
    """

    loader_class = TrainLoader
    box_counts: dict[str, int] | None = None  # of a detector's training set

    def __init__(
        self,
        data: DataSettings | dict,
        augment: AugmentSettings | dict | None = None,
        seed: int = 0,
        preprocessing: Preprocessing | None = None,
        selects: bool = False,
        collection: Collection | None = None,
    ) -> None:
        super().__init__()
        self.settings = DataSettings.model_validate(data)
        self.augment = AugmentSettings.model_validate(augment or {})
        self.seed = seed
        self.collection = collection = collection or open_collection(self.settings)
        self.name, self.class_names = collection.name, collection.class_names
        self.preprocessing = (preprocessing or Preprocessing()).updated(
            self.settings.image_size,
            crop_fraction=self.settings.crop_fraction or (1.0 if self.augment.crop == "shift" else None),
            squash=self.settings.squash,
            mean=self.settings.mean,
            std=self.settings.std,
        )
        if collection.task != "classify":
            if self.settings.crop_fraction not in (None, 1) or self.settings.squash is False or self.settings.crops > 1:
                raise UserError("this task sees whole images: unset data.crop_fraction, data.squash and data.crops.")
            self.preprocessing = replace(self.preprocessing, crop_fraction=1.0, squash=True)
        elif len(self.class_names) < 2:
            raise UserError(
                f"{self.settings.root} has only the class '{self.class_names[0]}'. "
                "data.root should hold train and val folders, or one folder for each class."
            )
        self.splits = split_for_training(collection, self.settings, selects)
        self._identity = identity(collection, self.splits.train)
        self.holdout = self.splits.holdout
        size = as_size(self.settings.train_size or self.preprocessing.size)
        self.final_stage = Stage(1, size, self.augment.magnitude, self.augment.mixup, self.augment.cutmix)
        self.stage_at: Callable[[int, int], Stage] | None = None  # ProgressiveLearning sets it
        self._readers: list[Reader] = []

    @property
    def shard(self) -> Shard:
        if self.trainer is None:
            return Shard(torch.device("cpu"))
        return Shard(self.trainer.strategy.root_device, self.trainer.global_rank, self.trainer.world_size)

    @property
    def batch_size(self) -> int:
        """On each device. A set smaller than a batch is one batch."""
        return min(self.settings.batch_size, len(self.splits.train) // self.shard.world_size)

    def train_dataloader(self) -> TrainLoader:
        images, shard = self.splits.train, self.shard
        if len(images) < shard.world_size:
            raise UserError("there are fewer training images than devices.")
        self._readers.append(reader := self._training_reader(self._workers(len(images))))
        return self.loader_class(
            reader,
            images.labels,
            len(self.class_names),
            self.batch_size,
            self.augment,
            self.preprocessing,
            self.seed,
            shard,
            self.stage_at or (lambda epoch, position: self.final_stage),
            self._starting_point,
        )

    def val_dataloader(self) -> EvalLoader:
        if len(self.splits.watched.images) < self.shard.world_size:
            raise UserError(f"{self.splits.watched.name} has fewer images than there are devices.")
        return self._eval_loader(self.splits.watched.images, self.shard, self.settings.batch_size)

    def test_dataloader(self) -> EvalLoader:
        return self._eval_loader(self.splits.reported.images, self.shard, self.settings.batch_size)

    def scoring_loader(self, images: ImageSet, device: torch.device) -> EvalLoader:
        """For the final figures: all of `images`, and tiny ones in larger batches than training's."""
        batch_size = max(self.settings.batch_size, _PIXELS_IN_A_BATCH // math.prod(self.preprocessing.size))
        return self._eval_loader(images, Shard(device), batch_size, self.settings.crops)

    def state_dict(self) -> dict[str, Any]:
        return {"training_images": self._identity, "training_files": self.splits.train.source.outline()}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        # With one image more or less the hold-out is drawn anew, and would take in images already trained on.
        if self.trainer and self.trainer.state.fn == "fit" and not state_dict.items() <= self.state_dict().items():
            raise UserError(
                "the training images have changed since the checkpoint. Restore them, or choose another --output."
            )

    def teardown(self, stage: str) -> None:
        while self._readers:
            self._readers.pop().close()

    @cached_property
    def _cache(self) -> ImageCache:
        return ImageCache(cache_folder(self.settings) / "images", self.settings.cache_gb, self._workers)

    def _training_reader(self, workers: int) -> Reader:
        images, size, device = self.splits.train, self.final_stage.size, self.shard.device
        if self.augment.crop == "shift":
            whole = replace(self.preprocessing, size=size, crop_fraction=1.0)
            return centre_crop_reader(images, whole, self._cache, workers, device)
        return random_crop_reader(images, size, self.augment.min_area, self._cache, workers, device)

    def _eval_loader(self, images: ImageSet, shard: Shard, batch_size: int, crops: int = 1) -> EvalLoader:
        workers = self._workers(len(images))
        loader = eval_loader(images, self.preprocessing, batch_size, workers, shard, crops, self._cache)
        self._readers.append(loader.reader)
        return loader

    def _workers(self, images: int) -> int:
        return worker_count(self.settings.workers, images, self.trainer.num_devices if self.trainer else 1)

    def _starting_point(self) -> tuple[int, int]:
        if self.trainer is None:
            return 0, 0
        return self.trainer.current_epoch, self.trainer.fit_loop.epoch_loop.batch_progress.current.ready
