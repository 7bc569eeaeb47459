"""Training batches for a detector: each image is scaled and moved, or is a mosaic of four."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from torchvision.ops import box_area
from torchvision.transforms.v2 import functional as boxes_of
from torchvision.tv_tensors import BoundingBoxFormat

from lit_parnet.config.settings import DetectSettings
from lit_parnet.data.coco import CocoFiles
from lit_parnet.data.crops import CentreCrop, as_batch, resize
from lit_parnet.data.images import ImageSet
from lit_parnet.data.loaders import TrainLoader
from lit_parnet.data.mixing import erase_, light_
from lit_parnet.preprocessing import Size

_GREY, _LEAST_VISIBLE, _LEAST_SIDE = 114, 0.3, 1.5
_COMPOSE, _FINISH = 10, 11  # random streams, apart from the loader's own


class Scenes(NamedTuple):
    """All that is needed to make one batch, in any process."""

    indices: np.ndarray
    size: Size
    seed: tuple[int, ...]


@dataclass(frozen=True)
class Composer:
    """Makes uint8 images, and for each a row (left, top, right, bottom, label) for each box, padded with -1."""

    images: ImageSet
    decoded: ImageSet | None  # the same, from the cache
    decoder: CentreCrop
    settings: DetectSettings
    flips: bool

    def __call__(self, scenes: Scenes) -> tuple[Tensor, Tensor]:
        rng = np.random.default_rng(scenes.seed)
        canvases = as_batch(np.full((len(scenes.indices), *scenes.size, 3), _GREY, np.uint8))
        targets = [self._compose(canvas, index, rng) for canvas, index in zip(canvases, scenes.indices, strict=True)]
        return canvases, pad_sequence([*targets, torch.zeros(1, 5)], batch_first=True, padding_value=-1)[:-1]

    def _compose(self, canvas: Tensor, index: int, rng: np.random.Generator) -> Tensor:
        size = np.array(canvas.shape[1:])
        if rng.random() >= self.settings.mosaic:
            pixels, boxes = self._tile(index, size, rng)
            return _paste(canvas, pixels, boxes, (rng.random(2) * (size - pixels.shape[1:])).round())
        centre, pasted = (rng.uniform(0.25, 0.75, 2) * size).round(), []
        for own, before in zip([index, *rng.integers(len(self.images), size=3)], np.ndindex(2, 2), strict=True):
            pixels, boxes = self._tile(own, size, rng)
            pasted.append(_paste(canvas, pixels, boxes, centre - np.multiply(before, pixels.shape[1:])))
        return torch.cat(pasted)

    def _tile(self, index: int, size: np.ndarray, rng: np.random.Generator) -> tuple[Tensor, Tensor]:
        source = self.images.source
        assert isinstance(source, CocoFiles)
        stored = self.decoded.load(index, np.array) if self.decoded else np.array(self.images.load(index, self.decoder))
        height, width = np.maximum(1, size * self.settings.scale ** rng.uniform(-1, 1)).round().astype(int).tolist()
        corners, labels = map(torch.from_numpy, source.targets(self.images.rows[index]))
        pixels = resize(as_batch(stored.reshape(1, *stored.shape)), (height, width))[0]
        corners = boxes_of.resize_bounding_boxes(corners, (1, 1), [height, width])[0]
        if self.flips and rng.random() < 0.5:
            pixels = pixels.flip(2)
            corners = boxes_of.horizontal_flip_bounding_boxes(corners, BoundingBoxFormat.XYXY, (height, width))
        return pixels, torch.cat([corners, labels[:, None]], 1)


def _paste(canvas: Tensor, pixels: Tensor, boxes: Tensor, place: np.ndarray) -> Tensor:
    """Returns the boxes of which enough is left, as shares of the canvas."""
    (top, left), (height, width) = place.astype(int).tolist(), canvas.shape[1:]
    shown = pixels[:, max(0, -top) : height - top, max(0, -left) : width - left]
    canvas[:, max(0, top) :, max(0, left) :][:, : shown.shape[1], : shown.shape[2]] = shown
    moved = boxes_of.crop_bounding_boxes(boxes[:, :4], BoundingBoxFormat.XYXY, -top, -left, height, width, "hard")[0]
    kept = (box_area(moved) >= _LEAST_VISIBLE * box_area(boxes[:, :4])) & (
        moved[:, 2:] - moved[:, :2] >= _LEAST_SIDE
    ).all(1)
    return torch.cat([moved / torch.tensor([width, height] * 2), boxes[:, 4:]], 1)[kept]


class DetectionLoader(TrainLoader):
    def batches(self, epoch: int, start: int = 0) -> Iterator[tuple[Tensor, Tensor]]:
        own, positions, rank = self.own_indices(epoch), range(start, len(self)), self.shard.rank
        jobs: Any = (
            Scenes(own[position], self.stage_at(epoch, position).size, (self.seed, _COMPOSE, epoch, position, rank))
            for position in positions
        )
        for position, (pixels, targets) in zip(positions, self.reader.map(jobs), strict=True):
            rng = np.random.default_rng((self.seed, _FINISH, epoch, position, rank))
            images = self.preprocessing.normalise(self.shard.receive(pixels))
            light_(images, self.augment.lighting, self.preprocessing.std, rng)
            erase_(images, self.augment.erasing, rng)
            yield images, self.shard.receive(targets)
