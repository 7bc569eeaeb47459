"""The training loader. Every random choice is a function of (seed, epoch, position)."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import tee

import numpy as np
from torch import Tensor

from lit_parnet.config.settings import AugmentSettings
from lit_parnet.data.augmentation import Augmentation
from lit_parnet.data.batches import Reader, Request
from lit_parnet.data.shard import Shard
from lit_parnet.data.stage import Stage
from lit_parnet.data.workers import Workers, one_thread
from lit_parnet.preprocessing import Preprocessing

_ORDER, _FLIP, _CROP, _AUGMENT = range(4)  # independent random streams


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

        def request(position: int, plan: Augmentation) -> Request:
            crops = Request(own[position], plan.stage.size, (self.seed, _CROP, epoch, position, self.shard.rank))
            # With no accelerator, the workers distort too. They stop short of floats, which are slow to hand over.
            return crops._replace(then=plan.distort) if on_cpu else crops

        positions = range(start, len(self))
        plans, ahead = tee(map(augmentation, positions))
        for plan, pixels in zip(plans, self.reader.map(map(request, positions, ahead)), strict=True):
            # The workers hold the other cores, and a second thread would only be waited for.
            with one_thread() if on_cpu and isinstance(self.reader, Workers) else nullcontext():
                batch = plan.finish(pixels if on_cpu else plan.distort(self.shard.receive(pixels)))
            yield batch
