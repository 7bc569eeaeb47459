"""A labelled set of images, wherever they are kept."""

import hashlib
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol, Self, TypeVar

import numpy as np
from PIL import Image, UnidentifiedImageError

from lit_parnet.data.decoding import Item, Picture
from lit_parnet.errors import UserError, first_line
from lit_parnet.scores import Task

T = TypeVar("T")
SPLIT_NAMES = {
    **dict.fromkeys(["train", "training"], "train"),
    **dict.fromkeys(["val", "valid", "validation"], "val"),
    **dict.fromkeys(["test", "testing"], "test"),
}


class Source(Protocol):
    def read(self, row: int) -> Item: ...

    def describe(self, row: int) -> str:
        """Where the user can find this image."""

    def stamp(self) -> str:
        """Changes when the images do. Costs no reading of them."""

    def outline(self) -> str:
        """As cheap, and the same for a copy in another place."""


@dataclass(frozen=True, eq=False)
class ImageSet:
    """Some rows of a source. Arrays, not lists, so that worker processes share them."""

    source: Source
    rows: np.ndarray
    labels: np.ndarray
    task: Task = "classify"

    @classmethod
    def whole(cls, source: Source, labels: Sequence[int] | np.ndarray, task: Task = "classify") -> Self:
        return cls(source, np.arange(len(labels)), np.asarray(labels, dtype=np.int64), task)

    def __len__(self) -> int:
        return len(self.rows)

    def subset(self, indices: np.ndarray) -> Self:
        return replace(self, rows=self.rows[indices], labels=self.labels[indices])

    def load(self, index: int, convert: Callable[[Item], T]) -> T:
        """`convert` of one image. A broken one is named."""
        row = int(self.rows[index])
        try:
            return convert(self.source.read(row))
        except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError) as error:
            reason = "not an image in a supported format" if isinstance(error, UnidentifiedImageError) else None
            raise UserError(f"cannot read {self.source.describe(row)}: {reason or first_line(error)}") from error

    def picture(self, index: int) -> Image.Image:
        return self.load(index, lambda item: Picture(item).decode())


class Collection(NamedTuple):
    """A data set as found. Its splits are among train, val and test, or the single split `all`."""

    name: str
    class_names: tuple[str, ...]
    splits: dict[str, ImageSet]
    task: Task = "classify"  # in the others, the sources hold the boxes or the persons


def split_named_in(name: str) -> str | None:
    """The split that the last telling word of a name like `seg_train` stands for."""
    words = reversed(re.split("[^a-z]+", name.lower()))
    return next((SPLIT_NAMES[word] for word in words if word in SPLIT_NAMES), None)


def digest(*parts: str | bytes | np.ndarray) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        hasher.update(part.encode(errors="replace") if isinstance(part, str) else bytes(part))
        hasher.update(b"\0")
    return hasher.hexdigest()
