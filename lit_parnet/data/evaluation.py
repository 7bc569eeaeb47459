"""The loader for evaluation. It needs no augmentation, and so not torchvision, which is slow to import."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from lit_parnet.data.batches import Reader, Request, centre_crop_reader, in_order, ten_crop_reader
from lit_parnet.data.cache import ImageCache
from lit_parnet.data.images import ImageSet
from lit_parnet.data.shard import Shard
from lit_parnet.preprocessing import Preprocessing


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
        requests = self._requests()
        known = self.images.labels if self.images.task == "classify" else self.images.rows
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
