"""RandAugment on whole uint8 batches, with an operation and a strength for each image.

The fifteen operations and their scale are those of timm's `rand-m9` and of EfficientNet, which the papers' recipes
use. A level is magnitude / 10, with a random sign. On this scale posterize and solarize get milder as it grows.
"""

import math
from collections.abc import Callable

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor
from torchvision.transforms.v2 import functional as vision

from lit_parnet.config.settings import AugmentSettings
from lit_parnet.data.crops import update_rows_

_GREY = 128  # fills what a warp uncovers


def _each(values: np.ndarray, images: Tensor, dtype: torch.dtype = torch.float32) -> Tensor:
    return torch.from_numpy(values).to(images.device, dtype, non_blocking=True).view(-1, 1, 1, 1)


def _to_pixels(values: Tensor) -> Tensor:
    return values.clamp_(0, 255).to(torch.uint8)


def _posterize(images: Tensor, levels: np.ndarray) -> Tensor:
    kept_bits = np.minimum(4 * abs(levels), 8).astype(int)
    return images & _each(256 - 2 ** (8 - kept_bits), images, torch.uint8)


def _solarize(images: Tensor, levels: np.ndarray) -> Tensor:
    threshold = (256 * abs(levels)).astype(int)
    inverts = images >= _each(np.minimum(threshold, 255), images, torch.uint8)
    return images ^ (inverts.view(torch.uint8) * _each(255 * (threshold < 256), images, torch.uint8))


def _solarize_add(images: Tensor, levels: np.ndarray) -> Tensor:
    is_dark = (~images) >> 7
    return images + is_dark * _each(np.minimum(110 * abs(levels), 128).astype(int), images, torch.uint8)


def _grey(images: Tensor) -> Tensor:
    red, green, blue = images.split(1, dim=1)
    return (0.2989 * red).add_(green, alpha=0.587).add_(blue, alpha=0.114).floor_()


def _smoothed(images: Tensor) -> Tensor:
    """Pillow's SMOOTH filter, which leaves the border as it is."""
    rows = images[:, :, :-2] + images[:, :, 1:-1] + images[:, :, 2:]
    window = rows[..., :-2] + rows[..., 1:-1] + rows[..., 2:]
    smoothed = images.clone()
    smoothed[..., 1:-1, 1:-1] = window.add_(images[..., 1:-1, 1:-1], alpha=4).div_(13).round_()
    return smoothed


def _enhancement(dull: Callable[[Tensor], Tensor]) -> Callable[[Tensor, np.ndarray], Tensor]:
    """An operation that moves an image towards its dull form, or away from it."""

    def enhance(images: Tensor, levels: np.ndarray) -> Tensor:
        values = images.float()
        return _to_pixels(torch.lerp(dull(values), values, _each(0.1 + 1.8 * abs(levels), images)))

    return enhance


def _warp(images: Tensor, matrices: np.ndarray) -> Tensor:
    """`matrices` take an output pixel's (x, y, 1), measured from the centre, to the place that it shows."""
    count, _, height, width = images.shape
    x, y = (torch.arange(side, device=images.device) - (side - 1) / 2 for side in (width, height))
    scaled = torch.from_numpy(matrices * [[2 / width], [2 / height]]).to(
        images.device, torch.float32, non_blocking=True
    )
    across = (x[:, None] * scaled[:, None, :, 0] + scaled[:, None, :, 2]).reshape(count, 1, 2 * width)
    grid = torch.addcmul(across, y[:, None], scaled[:, None, :, 1].repeat(1, 1, width)).unflatten(2, (width, 2))
    warped = F.grid_sample(images.float().sub_(_GREY), grid, align_corners=False)
    return _to_pixels(warped.add_(_GREY + 0.5))


def _rotate(images: Tensor, levels: np.ndarray) -> Tensor:
    cos, sin = np.cos(math.radians(30) * levels), np.sin(math.radians(30) * levels)
    return _warp(images, np.array([[cos, -sin, 0 * cos], [sin, cos, 0 * cos]]).transpose(2, 0, 1))


def _shear(axis: int) -> Callable[[Tensor, np.ndarray], Tensor]:
    def shear(images: Tensor, levels: np.ndarray) -> Tensor:
        matrices = np.tile(np.eye(2, 3), (len(levels), 1, 1))
        matrices[:, axis, 1 - axis] = 0.3 * levels
        matrices[:, axis, 2] = 0.3 * levels * images.shape[2 + axis] / 2  # the top left corner stays
        return _warp(images, matrices)

    return shear


def _translate(axis: int) -> Callable[[Tensor, np.ndarray], Tensor]:
    def translate(images: Tensor, levels: np.ndarray) -> Tensor:
        matrices = np.tile(np.eye(2, 3), (len(levels), 1, 1))
        matrices[:, axis, 2] = 0.45 * levels * images.shape[3 - axis]
        return _warp(images, matrices)

    return translate


OPERATIONS: dict[str, Callable[[Tensor, np.ndarray], Tensor]] = {
    "autocontrast": lambda images, _: vision.autocontrast(images.contiguous()),
    "equalize": lambda images, _: vision.equalize(images.contiguous()),
    "invert": lambda images, _: ~images,
    "posterize": _posterize,
    "solarize": _solarize,
    "solarize_add": _solarize_add,
    "colour": _enhancement(_grey),
    "contrast": _enhancement(lambda images: _grey(images).mean((2, 3), keepdim=True)),
    "brightness": _enhancement(lambda images: images.new_zeros(())),
    "sharpness": _enhancement(_smoothed),
    "rotate": _rotate,
    "shear_x": _shear(0),
    "shear_y": _shear(1),
    "translate_x": _translate(0),
    "translate_y": _translate(1),
}


def rand_augment_(images: Tensor, magnitude: float, settings: AugmentSettings, rng: np.random.Generator) -> None:
    if magnitude == 0:
        return
    count = len(images)
    for _ in range(settings.operations):
        choices = np.where(rng.random(count) < settings.operation_chance, rng.integers(len(OPERATIONS), size=count), -1)
        # As in timm, the noise does not carry a magnitude past 10.
        magnitudes = rng.normal(magnitude, settings.magnitude_std, count).clip(0, max(10, magnitude))
        levels = magnitudes / 10 * rng.choice([-1, 1], count)
        for choice, operation in enumerate(OPERATIONS.values()):
            if len(chosen := np.flatnonzero(choices == choice)):
                update_rows_(images, chosen, lambda part, op=operation, own=levels[chosen]: op(part, own))  # type: ignore[misc]
