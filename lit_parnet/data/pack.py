"""Many images in one memory-mapped file.

The layout is the images' bytes, then an int64 row (end offset, height, width) for each, then the 64-character key.
A height of 0 marks an encoded file; anything else is uint8 RGB.
"""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any, BinaryIO, Self

import numpy as np
from tqdm import tqdm

from lit_parnet.data.decoding import Item
from lit_parnet.data.images import ImageSet
from lit_parnet.data.workers import Workers, in_threads

_KEY_BYTES, _ROW_BYTES = 64, 24
_JOB_BYTES, _LARGE_IMAGE_BYTES = 2**21, 2**17


class Pack:
    """A `Source` over a pack of `origin`'s images, on disk or in memory."""

    def __init__(self, content: Path | bytes, key: str, origin: ImageSet) -> None:
        self._content, self._key, self._origin = content, key, origin

    def is_whole(self) -> bool:
        """False for a missing, truncated or foreign file."""
        try:
            trailer = len(self._origin) * _ROW_BYTES + _KEY_BYTES
            has_key = bytes(self._bytes[-_KEY_BYTES:]) == self._key.encode()
            return has_key and len(self._bytes) >= trailer and self._index[-1, 0] == len(self._bytes) - trailer
        except (FileNotFoundError, ValueError):  # an empty file cannot be mapped
            return False

    def mapped(self) -> Self:
        """Map the file now. The mapping outlives the file, should another run evict it."""
        self._index  # noqa: B018
        return self

    def read(self, row: int) -> Item:
        end, height, width = self._index[row]
        content = self._bytes[self._index[row - 1, 0] if row else 0 : end]
        return content.reshape(height, width, 3) if height else content.tobytes()

    def as_array(self) -> np.ndarray:
        """All images, which must be decoded and of one size, as (count, height, width, 3)."""
        end, height, width = self._index[-1]
        return self._bytes[:end].reshape(len(self._index), height, width, 3)

    def describe(self, row: int) -> str:
        return self._origin.source.describe(int(self._origin.rows[row]))

    def stamp(self) -> str:
        return self._key

    def outline(self) -> str:
        return self._origin.source.outline()

    @cached_property
    def _bytes(self) -> np.ndarray:
        if isinstance(self._content, bytes):
            return np.frombuffer(self._content, np.uint8)
        return np.asarray(np.memmap(self._content, np.uint8, "r"))

    @cached_property
    def _index(self) -> np.ndarray:
        rows = self._bytes[-_KEY_BYTES - len(self._origin) * _ROW_BYTES : -_KEY_BYTES]
        return np.frombuffer(rows.tobytes(), np.int64).reshape(-1, 3)

    def __getstate__(self) -> dict[str, Any]:
        # A spawned worker maps the file again instead of receiving a copy.
        return {name: value for name, value in vars(self).items() if name not in ("_bytes", "_index")}


def write_pack(
    file: BinaryIO, key: str, images: ImageSet, convert: Callable[[Item], Item], expected_bytes: int, workers: int
) -> None:
    image_bytes = max(1, expected_bytes // len(images))
    step = int(np.clip(_JOB_BYTES // image_bytes, 1, 512))
    jobs = (range(start, min(start + step, len(images))) for start in range(0, len(images), step))
    work = partial(_convert_rows, images, convert)
    # Decoding frees the GIL, so threads serve large images and spare copying them. Small ones are mostly Python.
    results = in_threads(work, jobs, workers) if image_bytes > _LARGE_IMAGE_BYTES else Workers(work, workers).map(jobs)
    rows = []
    with tqdm(total=len(images), desc="Caching images", unit="image", delay=1, leave=False, disable=None) as bar:
        for content, shapes in results:
            file.writelines(content)
            rows.append(shapes)
            bar.update(len(shapes))
    index = np.concatenate(rows)
    index[:, 0] = index[:, 0].cumsum()
    file.write(index.tobytes() + key.encode())


def _convert_rows(images: ImageSet, convert: Callable[[Item], Item], indices: range) -> tuple[list[bytes], np.ndarray]:
    items = [images.load(index, convert) for index in indices]
    shapes = [(len(item), 0, 0) if isinstance(item, bytes) else (item.size, *item.shape[:2]) for item in items]
    return [item if isinstance(item, bytes) else item.tobytes() for item in items], np.array(shapes, np.int64)
