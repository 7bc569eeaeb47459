"""The loaders that the Trainer iterates. Every random choice is a function of (seed, epoch, position)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from lit_parnet.config.settings import AugmentSettings
from lit_parnet.data.batches import Reader, Request, in_order
from lit_parnet.data.crops import resize, shifted
from lit_parnet.data.mixing import erase_, light_, mix_
from lit_parnet.data.randaugment import rand_augment_, update_rows_
from lit_parnet.data.stage import Stage
from lit_parnet.preprocessing import Preprocessing

_ORDER, _CROP, _AUGMENT, _FLIP = range(4)  # independent random streams


class Shard(NamedTuple):
    """This process's part of the work."""

    device: torch.device
    rank: int = 0
    world_size: int = 1

    def receive(self, batch: Tensor) -> Tensor:
        """The batch on the device. A GPU copies it on a stream of its own, while the previous step still runs."""
        if self.device.type != "cuda" or batch.is_cuda:
            return batch.to(self.device)
        computing, copying = torch.cuda.current_stream(self.device), _copy_stream(self.device)
        with torch.cuda.stream(copying):
            batch = batch.to(self.device, non_blocking=True)
        computing.wait_stream(copying)
        batch.record_stream(computing)
        return batch


@cache
def _copy_stream(device: torch.device) -> torch.cuda.Stream:
    return torch.cuda.Stream(device)


@dataclass
class TrainLoader:
    """Shuffled, augmented, normalised batches on the device. The last, short batch of an epoch is dropped."""

    reader: Reader
    labels: np.ndarray
    num_classes: int
    batch_size: int
    augment: AugmentSettings
    preprocessing: Preprocessing
    seed: int
    shard: Shard
    stage_at: Callable[[int, int], Stage]  # of an epoch and a batch's position in it
    starting_point: Callable[[], tuple[int, int]]  # the epoch and the position of the next batch

    def __len__(self) -> int:
        return len(self.labels) // (self.batch_size * self.shard.world_size)

    def __iter__(self) -> Iterator[tuple[Tensor, Tensor]]:
        # Lightning makes this iterator before it knows the epoch. A generator waits until the first batch is due.
        yield from self.batches(*self.starting_point())

    def batches(self, epoch: int, start: int = 0) -> Iterator[tuple[Tensor, Tensor]]:
        order = np.random.default_rng((self.seed, _ORDER, epoch)).permutation(len(self.labels))
        shape = len(self), self.shard.world_size, self.batch_size
        own = order[: np.prod(shape)].reshape(shape)[:, self.shard.rank]
        # Alternating flips start from one draw for the whole run, so each image is seen both ways equally often.
        alternates = self.augment.flip == "alternate"
        coins = np.random.default_rng((self.seed, _FLIP, 0 if alternates else epoch)).integers(2, size=len(order))
        mirrored = (coins + epoch) % 2 * bool(self.augment.flip)
        positions = range(start, len(self))
        requests = (
            Request(own[position], self.stage_at(epoch, position).size, self._seed(_CROP, epoch, position))
            for position in positions
        )
        for position, crops in zip(positions, self.reader.map(requests), strict=True):
            rng = np.random.default_rng(self._seed(_AUGMENT, epoch, position))
            yield self._finish(
                crops, self.labels[own[position]], mirrored[own[position]], self.stage_at(epoch, position), rng
            )

    def _seed(self, stream: int, epoch: int, position: int) -> tuple[int, ...]:
        return self.seed, stream, epoch, position, self.shard.rank

    def _finish(
        self, crops: Tensor, classes: np.ndarray, mirrored: np.ndarray, stage: Stage, rng: np.random.Generator
    ) -> tuple[Tensor, Tensor]:
        images = self.shard.receive(crops)
        labels = torch.from_numpy(classes).to(self.shard.device, non_blocking=True)
        if self.augment.crop == "shift":
            images = resize(shifted(images, self.augment.shift, rng), stage.size)
        if mirrored.any():
            update_rows_(images, np.flatnonzero(mirrored), lambda part: part.flip(3))
        rand_augment_(images, stage.magnitude, self.augment, rng)
        images = self.preprocessing.normalise(images)
        light_(images, self.augment.lighting, self.preprocessing.std, rng)
        erase_(images, self.augment.erasing, rng)
        return images, mix_(images, labels, self.num_classes, stage.mixup, stage.cutmix, rng)


@dataclass
class EvalLoader:
    """Normalised batches on the device. Across the processes, each image comes exactly once."""

    reader: Reader
    labels: np.ndarray
    batch_size: int
    preprocessing: Preprocessing
    shard: Shard

    def __len__(self) -> int:
        return len(self._requests())

    def __iter__(self) -> Iterator[tuple[Tensor, Tensor]]:
        requests = self._requests()
        for request, crops in zip(requests, self.reader.map(requests), strict=True):
            labels = torch.from_numpy(self.labels[request.indices]).to(self.shard.device, non_blocking=True)
            yield self.preprocessing.normalise(self.shard.receive(crops)), labels

    def _requests(self) -> list[Request]:
        return in_order(np.arange(self.shard.rank, len(self.labels), self.shard.world_size), self.batch_size)
