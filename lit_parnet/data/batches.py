"""Batches of uint8 crops, from memory, from the cache or from the files."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Protocol

import numpy as np
import torch
from torch import Tensor

from lit_parnet.data.cache import SMALL_BYTES, ImageCache
from lit_parnet.data.crops import CentreCrop, WholeImage, as_batch, random_resized_crops
from lit_parnet.data.images import ImageSet
from lit_parnet.data.pack import Pack
from lit_parnet.data.workers import Workers
from lit_parnet.preprocessing import Preprocessing, Size


class Request(NamedTuple):
    """All that is needed to make one batch, in any process."""

    indices: np.ndarray
    size: Size = (0, 0)  # of random crops
    seed: tuple[int, ...] = ()
    then: Callable[[Tensor], Tensor] = Tensor.detach  # applied to the batch in the process that made it


class Reader(Protocol):
    def map(self, requests: Iterable[Request], /) -> Iterator[Tensor]:
        """One fresh uint8 batch, channels last, for each request, passed through its `then`."""

    def close(self) -> None:
        """End any worker processes."""


class _Resident:
    """A small set, held on the device. A batch is an index into it."""

    def __init__(self, pixels: np.ndarray, device: torch.device) -> None:
        self._pixels = torch.tensor(pixels, device=device)

    def map(self, requests: Iterable[Request], /) -> Iterator[Tensor]:
        for request in requests:
            index = torch.from_numpy(request.indices).to(self._pixels.device, non_blocking=True)
            yield request.then(self._pixels.index_select(0, index).permute(0, 3, 1, 2))

    def close(self) -> None:
        """There are no workers."""


def centre_crop_reader(
    images: ImageSet, preprocessing: Preprocessing, cache: ImageCache | None, workers: int, device: torch.device
) -> Reader:
    """Without a cache, for a single pass, each batch is decoded when it is asked for."""
    # Normalisation comes later, so it must not split the cache.
    decoder = CentreCrop(replace(preprocessing, mean=(0, 0, 0), std=(1, 1, 1)))
    pinned = device.type == "cuda"
    decoded = cache.decoded(images, decoder) if cache else None
    if decoded is None:
        return Workers(partial(_decode_rows, images, decoder), workers, pinned)
    assert isinstance(decoded.source, Pack)
    if decoded.source.as_array().nbytes <= SMALL_BYTES:
        return _Resident(decoded.source.as_array(), device)
    return Workers(partial(_copy_rows, decoded.source), workers, pinned)


def random_crop_reader(
    images: ImageSet, size: Size, min_area: float, cache: ImageCache, workers: int, device: torch.device
) -> Reader:
    stored = cache.decoded(images, WholeImage(size, min_area)) or cache.encoded(images)
    return Workers(partial(_crop_rows, stored, min_area), workers, pin_memory=device.type == "cuda")


def ten_crop_reader(images: ImageSet, preprocessing: Preprocessing, workers: int) -> Reader:
    return Workers(partial(_ten_crop_rows, images, preprocessing), workers)


def in_order(indices: np.ndarray, batch_size: int) -> list[Request]:
    return [Request(indices[start : start + batch_size]) for start in range(0, len(indices), batch_size)]


def _decode_rows(images: ImageSet, decoder: CentreCrop, request: Request) -> Tensor:
    return request.then(as_batch(np.stack([images.load(index, decoder) for index in request.indices])))


def _copy_rows(pack: Pack, request: Request) -> Tensor:
    return request.then(as_batch(pack.as_array()[request.indices]))


def _crop_rows(images: ImageSet, min_area: float, request: Request) -> Tensor:
    rng = np.random.default_rng(request.seed)
    return request.then(random_resized_crops(images, request.indices, request.size, min_area, rng))


def _ten_crop_rows(images: ImageSet, preprocessing: Preprocessing, request: Request) -> Tensor:
    return as_batch(
        np.stack(
            [np.asarray(crop) for index in request.indices for crop in preprocessing.ten_crops(images.picture(index))]
        )
    )
