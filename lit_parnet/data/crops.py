"""The step from a stored image to a crop of the batch's size. The only one that may work image by image."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from lit_parnet.data.decoding import Item, Picture
from lit_parnet.data.images import ImageSet
from lit_parnet.preprocessing import Preprocessing, Size

_MAX_ASPECT = 4 / 3
_ATTEMPTS = 10

Box = tuple[int, int, int, int]  # top, left, height, width


@dataclass(frozen=True)
class CentreCrop:
    """Decodes to exactly the pixels that are evaluated."""

    preprocessing: Preprocessing

    def __call__(self, item: Item) -> np.ndarray:
        return np.asarray(self.preprocessing.centre_crop(Picture(item).decode()))

    def decoded_bytes(self, item: Item) -> int:
        return 3 * math.prod(self.preprocessing.size)


@dataclass(frozen=True)
class WholeImage:
    """Decodes for random crops. Shrinks a large photo only so far that its smallest crop still covers `size`."""

    size: Size
    min_area: float

    def __call__(self, item: Item) -> np.ndarray:
        picture = Picture(item)
        factor = self._factor(picture.size)
        image = picture.decode(factor)
        rest = factor // round(picture.size[0] / image.height)  # what decoding has not already shrunk
        return np.asarray(image.reduce(rest) if rest > 1 else image)

    def decoded_bytes(self, item: Item) -> int:
        size = Picture(item).size
        return 3 * math.prod(size) // self._factor(size) ** 2

    def _factor(self, size: Size) -> int:
        smallest_side = min(math.sqrt(self.min_area * math.prod(size) / _MAX_ASPECT), *size)
        return 2 ** max(0, math.floor(math.log2(smallest_side / max(self.size))))


def as_batch(pixels: np.ndarray) -> Tensor:
    """(count, height, width, 3) as NCHW, with no copy."""
    return torch.from_numpy(pixels).permute(0, 3, 1, 2)


def update_rows_(images: Tensor, rows: np.ndarray, change: Callable[[Tensor], Tensor]) -> None:
    """`images[rows] = change(images[rows])`, moving whole images at a time."""
    pixels, index = images.permute(0, 2, 3, 1), torch.from_numpy(rows).to(images.device, non_blocking=True)
    changed = change(pixels.index_select(0, index).permute(0, 3, 1, 2))
    changed = changed.permute(0, 2, 3, 1).contiguous()
    if images.is_cpu:
        pixels.numpy()[rows] = changed.numpy()  # torch would copy value by value
    else:
        pixels.index_copy_(0, index, changed)


def resize(images: Tensor, size: Size) -> Tensor:
    """Bilinear and antialiased, as Pillow resizes."""
    if images.shape[2:] == size:
        return images
    if images.is_floating_point() or images.is_cpu:
        return F.interpolate(images, size, mode="bilinear", antialias=True)
    return resize(images.float(), size).round_().to(torch.uint8)  # only the CPU resizes uint8


def random_resized_crops(
    images: ImageSet, indices: np.ndarray, size: Size, min_area: float, rng: np.random.Generator
) -> Tensor:
    batch = np.empty((len(indices), *size, 3), np.uint8)
    for slot, (index, draws) in enumerate(zip(indices, rng.random((len(indices), _ATTEMPTS, 4)).tolist(), strict=True)):
        crop = images.load(index, lambda item, draws=draws: _crop(item, size, min_area, draws))  # type: ignore[misc]
        batch[slot] = resize(as_batch(crop.reshape(1, *crop.shape)), size)[0].permute(1, 2, 0).numpy()
    return as_batch(batch)


def random_box(size: Size, min_area: float, draws: list[list[float]]) -> Box:
    """Inception's crop: a uniform share of the area, at a log-uniform aspect. `draws` are uniform in 0..1."""
    full_height, full_width = size
    for area_draw, aspect_draw, down, across in draws:
        area = full_height * full_width * (min_area + (1 - min_area) * area_draw)
        aspect = _MAX_ASPECT ** (2 * aspect_draw - 1)
        height, width = round(math.sqrt(area / aspect)), round(math.sqrt(area * aspect))
        if 0 < height <= full_height and 0 < width <= full_width:
            return int(down * (full_height - height + 1)), int(across * (full_width - width + 1)), height, width
    height, width = min(full_height, round(full_width * _MAX_ASPECT)), min(full_width, round(full_height * _MAX_ASPECT))
    return (full_height - height) // 2, (full_width - width) // 2, height, width


def shifted(images: Tensor, reach: int, rng: np.random.Generator) -> Tensor:
    """Each image moved by up to `reach` pixels each way, with black filling in."""
    if reach == 0:
        return images
    count, _, height, width = images.shape
    rows = F.pad(images.permute(0, 2, 3, 1).flatten(2), (3 * reach, 3 * reach, reach, reach))
    windows = rows.unfold(1, height, 1).unfold(2, 3 * width, 3)
    down, across = torch.from_numpy(rng.integers(2 * reach + 1, size=(2, count))).to(images.device, non_blocking=True)
    moved = windows[torch.arange(count, device=images.device), down, across]
    return moved.unflatten(2, (width, 3)).permute(0, 3, 1, 2)


def _crop(item: Item, size: Size, min_area: float, draws: list[list[float]]) -> np.ndarray:
    if isinstance(item, np.ndarray):
        top, left, height, width = random_box(item.shape[:2], min_area, draws)
        return item[top : top + height, left : left + width].copy()
    picture = Picture(item)
    top, left, height, width = random_box(picture.size, min_area, draws)
    image = picture.decode(may_shrink=min(height // size[0], width // size[1]))
    scale = round(picture.size[0] / image.height)
    return np.array(image.crop((left // scale, top // scale, (left + width) // scale, (top + height) // scale)))
