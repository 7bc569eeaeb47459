"""Image files: finding them under a folder, and reading them."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from lit_parnet.data.images import digest
from lit_parnet.errors import UserError

# HEIC cannot be decoded. It is listed so that such a file is named, not passed over.
_IMAGE_NAME = re.compile(r"\.(jpe?g|jpe|jfif|png|webp|bmp|tiff?|gif|p[pgb]m|avif|jp2|hei[cf])$", re.IGNORECASE)
_SYSTEM_NAMES = {
    *("__macosx", "__pycache__", "@eadir", "#recycle", "lost+found", "icon\r"),
    *("thumbs.db", "desktop.ini", "$recycle.bin", "system volume information"),
}


class Files:
    def __init__(self, paths: Sequence[str]) -> None:
        self._paths = np.array([os.fsencode(path) for path in paths])

    def read(self, row: int) -> bytes:
        with open(self._paths[row], "rb", buffering=0) as file:  # noqa: PTH123 - a Path costs more than a small read
            return file.read()

    def describe(self, row: int) -> str:
        return os.fsdecode(self._paths[row])

    def check_all_exist(self, subject: str) -> None:
        try:
            self._sizes_and_times  # noqa: B018
        except FileNotFoundError as error:
            raise UserError(f"{subject} the image {os.fsdecode(error.filename)}, which is not there.") from None

    def stamp(self) -> str:
        return digest(self._paths, self._sizes_and_times)

    def outline(self) -> str:
        return digest(self._sizes_and_times[:, 0])

    @cached_property
    def _sizes_and_times(self) -> np.ndarray:
        facts = ((status.st_size, status.st_mtime_ns) for status in map(os.stat, self._paths))
        return np.fromiter(facts, np.dtype((np.int64, 2)), len(self._paths))


def images_under(folder: str | Path, ancestors: frozenset[tuple[int, int]] = frozenset()) -> Iterator[str]:
    return filter(_IMAGE_NAME.search, files_under(folder, ancestors))


def files_under(folder: str | Path, ancestors: frozenset[tuple[int, int]] = frozenset()) -> Iterator[str]:
    """Visible files at any depth, in sorted order."""
    if (real := inode(folder)) in ancestors:
        return  # a link that leads back up
    for _, path, is_folder in entries_of(folder):
        if is_folder:
            yield from files_under(path, ancestors | {real})
        else:
            yield path


def inode(folder: str | Path) -> tuple[int, int]:
    status = Path(folder).stat()
    return status.st_dev, status.st_ino


def entries_of(folder: str | Path) -> list[tuple[str, str, bool]]:
    """The name and the path of each visible entry, and whether it is a folder."""
    with os.scandir(folder) as entries:
        visible = [entry for entry in entries if entry.name[0] != "." and entry.name.lower() not in _SYSTEM_NAMES]
    for entry in visible:
        if "." not in entry.name and entry.is_symlink() and not Path(entry).exists():
            raise UserError(f"{entry.path} is a link to {Path(entry).readlink()}, which is not there.")
    return sorted((entry.name, entry.path, entry.is_dir()) for entry in visible)
