"""The image cache: decoding is paid once, within a disk budget."""

import io
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import numpy as np
import PIL
from filelock import FileLock

from lit_parnet.data.decoding import Item
from lit_parnet.data.images import ImageSet, digest
from lit_parnet.data.pack import Pack, write_pack
from lit_parnet.errors import UserError
from lit_parnet.files import FORMAT_VERSION, replacing

SMALL_BYTES = 2**30  # a decoded set up to this size is held in memory
_SAMPLED_IMAGES = 64


class Decoder(Protocol):
    """Turns a stored image into pixels. Its repr is part of the cache's key."""

    def __call__(self, item: Item) -> np.ndarray: ...

    def decoded_bytes(self, item: Item) -> int: ...


class ImageCache:
    """What is cached depends on the data and the budget alone, never on what the folder already holds."""

    def __init__(self, folder: Path, budget_gb: float, workers: Callable[[int], int]) -> None:
        self._folder, self._budget, self._workers = folder, int(budget_gb * 1e9), workers
        self._in_use: dict[Path, int] = {}

    def decoded(self, images: ImageSet, decoder: Decoder) -> ImageSet | None:
        """The set as `decoder`'s pixels, or None if those are too many."""
        size = _estimate(images, decoder.decoded_bytes)
        if stored := self._on_disk(images, decoder, f"{decoder!r} {PIL.__version__}", size):
            return stored
        if size > SMALL_BYTES:
            return None
        memory, key = io.BytesIO(), digest("memory")
        write_pack(memory, key, images, decoder, size, self._workers(len(images)))
        return ImageSet.whole(Pack(memory.getvalue(), key, images), images.labels)

    def encoded(self, images: ImageSet) -> ImageSet:
        """The set's files packed as they are, for quick random access; or the set itself if they are too many."""
        size = _estimate(images, lambda item: len(bytes(item)))
        return self._on_disk(images, _as_stored, "encoded", size) or images

    def _on_disk(self, images: ImageSet, convert: Callable[[Item], Item], form: str, size: int) -> ImageSet | None:
        if size > self._budget:
            return None
        key = digest(f"{FORMAT_VERSION} {form}", images.source.stamp(), images.rows)
        path = self._folder / f"{key[:24]}.pack"
        if sum((self._in_use | {path: size}).values()) > self._budget:
            return None
        self._in_use[path] = size
        if not Pack(path, key, images).is_whole():
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                with FileLock(self._folder / "build.lock"):
                    if not Pack(path, key, images).is_whole():  # another run may have built it meanwhile
                        self._make_room()
                        with replacing(path) as file:
                            write_pack(file, key, images, convert, size, self._workers(len(images)))
            except OSError as error:
                raise UserError(
                    f"cannot write {size / 1e9:.2f} GB of image cache in {self._folder}: {error.strerror}. "
                    "Move it with --data.cache_dir, or start a run without it: --data.cache_gb 0."
                ) from error
        with suppress(OSError):  # the folder may be another user's
            os.utime(path)
        return ImageSet.whole(Pack(path, key, images).mapped(), images.labels)

    def _make_room(self) -> None:
        """Delete what killed runs left, and the least recently used packs past the budget."""
        for leftover in self._folder.glob(".*.pack.partial"):
            leftover.unlink()
        total = sum(self._in_use.values())
        others = [path for path in self._folder.glob("*.pack") if path not in self._in_use]
        for path in sorted(others, key=lambda path: path.stat().st_mtime, reverse=True):
            total += path.stat().st_size
            if total > self._budget:
                path.unlink()


def _estimate(images: ImageSet, size_of: Callable[[Item], int]) -> int:
    sample = np.unique(np.linspace(0, len(images) - 1, _SAMPLED_IMAGES).astype(int))
    return int(np.mean([images.load(index, size_of) for index in sample]) * len(images))


def _as_stored(item: Item) -> Item:
    return item
