"""Class folders, as ImageNet is kept: ROOT/SPLIT/CLASS/image.jpg, or ROOT/CLASS/image.jpg."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from lit_parnet.data.images import SPLIT_NAMES, Collection, ImageSet, digest, split_named_in
from lit_parnet.errors import UserError

# HEIC cannot be decoded. It is listed so that such a file is named, not passed over.
_IMAGE_NAME = re.compile(r"\.(jpe?g|jpe|jfif|png|webp|bmp|tiff?|gif|p[pgb]m|avif|jp2|hei[cf])$", re.IGNORECASE)


class Files:
    def __init__(self, paths: Sequence[str]) -> None:
        self._paths = np.array([os.fsencode(path) for path in paths])

    def read(self, row: int) -> bytes:
        with open(self._paths[row], "rb", buffering=0) as file:  # noqa: PTH123 - a Path costs more than a small read
            return file.read()

    def describe(self, row: int) -> str:
        return os.fsdecode(self._paths[row])

    def stamp(self) -> str:
        return digest(self._paths, self._sizes_and_times)

    def outline(self) -> str:
        return digest(self._sizes_and_times[:, 0])

    @cached_property
    def _sizes_and_times(self) -> np.ndarray:
        facts = ((status.st_size, status.st_mtime_ns) for status in map(os.stat, self._paths))
        return np.fromiter(facts, np.dtype((np.int64, 2)), len(self._paths))


def open_folders(root: Path) -> Collection:
    folders = _split_folders(root)
    classes = {split: _class_folders(folder) for split, folder in (folders or {"all": root}).items()}
    if len(classes) > 1 and not classes.get("test", True):
        del classes["test"]  # a competition's unlabelled test images

    class_names = sorted(classes["train"] if "train" in classes else set().union(*classes.values()))
    splits = {split: _index(folders.get(split, root), found, class_names) for split, found in classes.items()}
    return Collection(root.name, tuple(class_names), splits)


def images_under(folder: str | Path, ancestors: frozenset[tuple[int, int]] = frozenset()) -> Iterator[str]:
    """Image files at any depth, in sorted order."""
    status = os.stat(folder)  # noqa: PTH116
    if (real := (status.st_dev, status.st_ino)) in ancestors:
        return  # a link that leads back up
    with os.scandir(folder) as entries:
        found = sorted((entry.name, entry.path, entry.is_dir()) for entry in entries if _is_visible(entry.name))
    for name, path, is_folder in found:
        if is_folder:
            yield from images_under(path, ancestors | {real})
        elif _IMAGE_NAME.search(name):
            yield path


def _is_visible(name: str) -> bool:
    return not name.startswith(".") and name not in ("__MACOSX", "__pycache__", "@eaDir", "lost+found")


def _subfolders(folder: Path) -> list[Path]:
    with os.scandir(folder) as entries:
        names = sorted(entry.name for entry in entries if entry.is_dir() and _is_visible(entry.name))
    return [folder / name for name in names]


def _split_folders(root: Path) -> dict[str, Path]:
    """Empty if the folders in `root` are classes."""
    children = _subfolders(root)
    named = {child: SPLIT_NAMES[child.name.lower()] for child in children if child.name.lower() in SPLIT_NAMES}
    if not named and 2 <= len(children) <= 3:
        named = {child: split for child in children if (split := split_named_in(child.name)) and _subfolders(child)}
        if len(named) < len(children):  # seg_train beside seg_test is a split; bullet_train beside cat is a class
            named = {}
            if len(shared := set.intersection(*(set(_class_folders(child)) for child in children))) > 1:
                raise UserError(
                    f"the folders in {root} may be splits or classes: each holds {' and '.join(sorted(shared)[:2])}. "
                    "Name splits train, val and test, or move each class's images out of those subfolders."
                )
    folders: dict[str, Path] = {}
    for child, split in named.items():
        if folders.setdefault(split, child) != child:
            raise UserError(f"{root} has both {folders[split].name} and {child.name}. Keep one.")
    if list(folders) == ["train"] and len(children) > 1:
        if not (classes := _class_folders(folders["train"])):
            return {}  # the vehicle
        others = [child for child in children if child not in named and _class_folders(child).keys() & classes.keys()]
        if len(others) > 1:
            raise UserError(f"{others[0]} and {others[1]} could both be for evaluation. Name them val and test.")
        if others:
            folders["val"] = others[0]
    return folders


def _class_folders(folder: Path) -> dict[str, Path]:
    # macOS spells accents as two characters, and other systems as one.
    return {unicodedata.normalize("NFC", child.name): child for child in _subfolders(folder)}


def _index(folder: Path, classes: dict[str, Path], class_names: Sequence[str]) -> ImageSet:
    label_of = {name: label for label, name in enumerate(class_names)}
    paths: list[str] = []
    labels: list[int] = []
    for name in sorted(classes):
        found = list(images_under(classes[name]))
        if found and name not in label_of:
            raise UserError(f"{classes[name]} holds images of the class '{name}', which the training split lacks.")
        paths += found
        labels += [label_of.get(name, -1)] * len(found)
    if not paths:
        raise UserError(
            f"{folder} has no images in class folders. Give each class a folder, as in {folder / 'cat' / '1.jpg'}."
        )
    return ImageSet.whole(Files(paths), labels)
