"""Lighting, random erasing, mixup and CutMix on whole normalised batches, with parameters for each image."""

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from lit_parnet.data.crops import update_rows_

_ERASED_AREA, _ERASED_ASPECT, _ATTEMPTS = (0.02, 1 / 3), 0.3, 10  # timm's

# The principal components of ImageNet's pixels, each scaled by its eigenvalue (Krizhevsky et al., 2012).
_LIGHTS = np.array([[-0.5675, -0.5808, -0.5836], [0.7192, -0.0045, -0.6948], [0.4009, -0.8140, 0.4203]]) * [
    [0.2175],
    [0.0188],
    [0.0045],
]


def light_(images: Tensor, deviation: float, std: tuple[float, float, float], rng: np.random.Generator) -> None:
    """Shift each image's colours. `std` is what the pixels were divided by."""
    if deviation:
        shifts = rng.normal(0, deviation, (len(images), 3)) @ _LIGHTS / std
        images += torch.from_numpy(shifts).to(images, non_blocking=True)[..., None, None]


def erase_(images: Tensor, chance: float, rng: np.random.Generator) -> None:
    """Fill a box in some of the images with normal noise."""
    chosen = np.flatnonzero(rng.random(len(images)) < chance)
    if not len(chosen):
        return
    size = np.array(images.shape[2:])
    areas = size.prod() * rng.uniform(*_ERASED_AREA, (len(chosen), _ATTEMPTS))
    aspects = _ERASED_ASPECT ** rng.uniform(-1, 1, areas.shape)
    attempts = np.sqrt(np.stack([areas * aspects, areas / aspects], axis=-1)).round()
    fits = (attempts < size).all(axis=-1)
    sides = attempts[np.arange(len(chosen)), fits.argmax(axis=1)] * fits.any(axis=1, keepdims=True)
    starts = np.floor(rng.random(sides.shape) * (size - sides + 1))
    # One field of noise serves the batch: drawing one for each image would cost more than all the rest.
    generator = torch.Generator(images.device).manual_seed(int(rng.integers(2**62)))
    noise = torch.randn(1, *size, images.shape[1], generator=generator, device=images.device).permute(0, 3, 1, 2)
    update_rows_(images, chosen, lambda part: torch.where(_boxes(part, starts, starts + sides), noise, part))


def mix_(
    images: Tensor, labels: Tensor, num_classes: int, mixup: float, cutmix: float, rng: np.random.Generator
) -> Tensor:
    """Mix each image with its opposite in the batch, and return the targets: `labels`, or class probabilities.

    As in EfficientNetV2, with both alphas positive the first half gets mixup and the second CutMix.
    """
    if not mixup and not cutmix:
        return labels
    targets = F.one_hot(labels, num_classes).float()
    boundary = len(images) // 2 if mixup and cutmix else len(images) if mixup else 0
    for part, method, alpha in (slice(boundary), _mixup_, mixup), (slice(boundary, None), _cutmix_, cutmix):
        if len(images[part]):
            shares = torch.from_numpy(method(images[part], alpha, rng)).to(targets, non_blocking=True)
            targets[part] = targets[part].lerp(targets[part].flip(0), shares[:, None])
    return targets


def _mixup_(images: Tensor, alpha: float, rng: np.random.Generator) -> np.ndarray:
    """Returns the partner's share of each image, as `_cutmix_` does."""
    draws = rng.beta(alpha, alpha, len(images))
    shares = np.minimum(draws, 1 - draws)
    images.lerp_(images.flip(0), torch.from_numpy(shares).to(images, non_blocking=True).view(-1, 1, 1, 1))
    return shares


def _cutmix_(images: Tensor, alpha: float, rng: np.random.Generator) -> np.ndarray:
    size = np.array(images.shape[2:])
    reach = (np.sqrt(rng.beta(alpha, alpha, (len(images), 1))) * size / 2).astype(int)
    centres = rng.integers(size, size=(len(images), 2))
    starts, ends = np.maximum(centres - reach, 0), np.minimum(centres + reach, size)
    torch.where(_boxes(images, starts, ends), images.flip(0), images, out=images)
    return (ends - starts).prod(axis=1) / size.prod()


def _boxes(images: Tensor, starts: np.ndarray, ends: np.ndarray) -> Tensor:
    """A mask that is true inside each image's box, from (row, column) `starts` up to `ends`."""
    _, channels, height, width = images.shape
    rows, columns = (
        torch.from_numpy((starts[:, [axis]] <= places) & (places < ends[:, [axis]])).to(
            images.device, non_blocking=True
        )
        for axis, places in enumerate([np.arange(height), np.arange(width).repeat(channels)])
    )
    return (rows[:, :, None] & columns[:, None, :]).unflatten(2, (width, channels)).permute(0, 3, 1, 2)
