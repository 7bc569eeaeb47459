"""The loaders that the Trainer iterates. Every random choice is a function of (seed, epoch, position)."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from lit_parnet.config.settings import AugmentSettings
from lit_parnet.data.augmentation import Augmentation
from lit_parnet.data.batches import Reader, Request, centre_crop_reader, in_order, ten_crop_reader
from lit_parnet.data.cache import ImageCache
from lit_parnet.data.coco import CocoFiles
from lit_parnet.data.images import ImageSet
from lit_parnet.data.market import MarketFiles
from lit_parnet.data.stage import Stage
from lit_parnet.data.workers import Workers, one_thread
from lit_parnet.preprocessing import Preprocessing

_ORDER, _FLIP, _CROP, _AUGMENT = range(4)  # independent random streams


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

    def own_indices(self, epoch: int) -> np.ndarray:
        """A row for each of this process's batches."""
        order = np.random.default_rng((self.seed, _ORDER, epoch)).permutation(len(self.labels))
        shape = len(self), self.shard.world_size, self.batch_size
        return order[: np.prod(shape)].reshape(shape)[:, self.shard.rank]

    def batches(self, epoch: int, start: int = 0) -> Iterator[tuple[Tensor, Tensor]]:
        own = self.own_indices(epoch)
        # Alternating flips start from one draw for the whole run, so each image is seen both ways equally often.
        alternates = self.augment.flip == "alternate"
        coins = np.random.default_rng((self.seed, _FLIP, 0 if alternates else epoch)).integers(2, size=len(self.labels))
        mirrored = (coins + epoch) % 2 * bool(self.augment.flip)

        on_cpu = self.shard.device.type == "cpu"

        def augmentation(position: int) -> Augmentation:
            indices, seed = own[position], (self.seed, _AUGMENT, epoch, position, self.shard.rank)
            batch = self.stage_at(epoch, position), self.labels[indices], mirrored[indices], seed
            return Augmentation(self.augment, self.preprocessing, self.num_classes, *batch)

        def request(position: int) -> Request:
            plan = augmentation(position)
            crops = Request(own[position], plan.stage.size, (self.seed, _CROP, epoch, position, self.shard.rank))
            # With no accelerator, the workers distort too. They stop short of floats, which are slow to hand over.
            return crops._replace(then=plan.distort) if on_cpu else crops

        positions = range(start, len(self))
        for position, pixels in zip(positions, self.reader.map(map(request, positions)), strict=True):
            plan = augmentation(position)
            # The workers hold the other cores, and a second thread would only be waited for.
            with one_thread() if on_cpu and isinstance(self.reader, Workers) else nullcontext():
                batch = plan.finish(pixels if on_cpu else plan.distort(self.shard.receive(pixels)))
            yield batch


@dataclass
class EvalLoader:
    """Normalised batches on the device. Across the processes, each image comes exactly once.

    An image with boxes or a person comes with its row in place of a label, for a judge to look up.
    """

    reader: Reader
    images: ImageSet
    batch_size: int
    preprocessing: Preprocessing
    shard: Shard

    def __len__(self) -> int:
        return len(self._requests())

    def __iter__(self) -> Iterator[tuple[Tensor, Tensor]]:
        requests, is_annotated = self._requests(), isinstance(self.images.source, CocoFiles | MarketFiles)
        known = self.images.rows if is_annotated else self.images.labels
        for request, crops in zip(requests, self.reader.map(requests), strict=True):
            labels = torch.from_numpy(known[request.indices]).to(self.shard.device, non_blocking=True)
            yield self.preprocessing.normalise(self.shard.receive(crops)), labels

    def _requests(self) -> list[Request]:
        return in_order(np.arange(self.shard.rank, len(self.images), self.shard.world_size), self.batch_size)


def eval_loader(
    images: ImageSet,
    preprocessing: Preprocessing,
    batch_size: int,
    workers: int,
    shard: Shard,
    crops: int = 1,
    cache: ImageCache | None = None,
) -> EvalLoader:
    if crops == 10:
        reader = ten_crop_reader(images, preprocessing, workers)
    else:
        reader = centre_crop_reader(images, preprocessing, cache, workers, shard.device)
    return EvalLoader(reader, images, max(1, batch_size // crops), preprocessing, shard)
