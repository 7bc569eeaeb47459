"""Data sets that come with a dependency: scikit-learn's digits, and torchvision's CIFAR and Fashion-MNIST."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lit_parnet.data.images import Collection, ImageSet, digest
from lit_parnet.errors import UserError, first_line


class _Torchvision(NamedTuple):
    class_name: str
    folder: str


TORCHVISION_SETS = {
    "cifar10": _Torchvision("CIFAR10", "cifar-10-batches-py"),
    "cifar100": _Torchvision("CIFAR100", "cifar-100-python"),
    "fashion_mnist": _Torchvision("FashionMNIST", "FashionMNIST"),
}


class Arrays:
    def __init__(self, name: str, pixels: np.ndarray) -> None:
        self._name, self._pixels = name, pixels

    def read(self, row: int) -> np.ndarray:
        pixels = self._pixels[row]
        return pixels if pixels.ndim == 3 else np.repeat(pixels[..., None], 3, axis=2)

    def describe(self, row: int) -> str:
        return f"{self._name}, image {row}"

    def stamp(self) -> str:
        return self._digest

    outline = stamp

    @cached_property
    def _digest(self) -> str:
        return digest(self._pixels)


def open_digits() -> Collection:
    """1,797 handwritten digits of 8 px (Alpaydin and Kaynak, 1998). Every fifth is a test image."""
    from sklearn.datasets import load_digits

    digits = load_digits()
    images = ImageSet.whole(Arrays("digits", (digits.images * 255 / 16).round().astype(np.uint8)), digits.target)
    is_test = images.rows % 5 == 0
    splits = {"train": images.subset(~is_test), "test": images.subset(is_test)}
    return Collection("digits (sample)", tuple(map(str, digits.target_names)), splits)


def open_torchvision(name: str, folder: Path, download: bool) -> Collection:
    from torchvision import datasets

    build = getattr(datasets, TORCHVISION_SETS[name].class_name)
    try:
        parts = {split: build(folder, train=split == "train", download=download) for split in ("train", "test")}
    except (OSError, RuntimeError) as error:
        problem = f"cannot download {name} ({first_line(error)})" if download else f"{name} is incomplete or damaged"
        raise UserError(f"{problem} in {folder}. Point --data.root at a whole copy.") from error
    splits = {
        split: ImageSet.whole(Arrays(f"{name} {split}", np.asarray(part.data)), np.asarray(part.targets))
        for split, part in parts.items()
    }
    return Collection(name, tuple(parts["train"].classes), splits)
