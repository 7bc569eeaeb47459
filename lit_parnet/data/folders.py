"""Class folders, as ImageNet is kept: ROOT/SPLIT/CLASS/image.jpg, or ROOT/CLASS/image.jpg."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from lit_parnet.data.files import Files, entries_of, files_under, images_under, inode
from lit_parnet.data.images import SPLIT_NAMES, Collection, ImageSet, split_named_in
from lit_parnet.errors import UserError

_IMAGENET_VALIDATION_NAME = re.compile(r"ILSVRC2012_val_\d+\.")


def open_folders(root: Path) -> Collection:
    folders = _split_folders(root)
    classes = {split: _class_folders(folder) for split, folder in (folders or {"all": root}).items()}
    if len(classes) > 1 and not classes.get("test", True):
        del classes["test"]  # a competition's unlabelled test images

    places = folders or {"all": root}
    found = {split: _images_by_class(places[split], own) for split, own in classes.items()}
    with_images = {name for own in found.values() for name, paths in own.items() if paths}
    candidates = classes.get("train") or {name: path for own in classes.values() for name, path in own.items()}
    # An empty folder keeps its class's place. One with other files only, such as annotations, is no class.
    class_names = sorted(name for name, path in candidates.items() if name in with_images or not any(files_under(path)))
    splits = {split: _index(places[split], own, class_names) for split, own in found.items()}
    return Collection(root.name, tuple(class_names), splits)


def _subfolders(folder: Path) -> list[Path]:
    return [folder / name for name, _, is_folder in entries_of(folder) if is_folder]


def _split_folders(root: Path) -> dict[str, Path]:
    """Empty if the folders in `root` are classes."""
    children = _subfolders(root)
    named = {child: SPLIT_NAMES[child.name.lower()] for child in children if child.name.lower() in SPLIT_NAMES}
    if not named and 2 <= len(children) <= 3:
        named = {child: split for child in children if (split := split_named_in(child.name))}
        # seg_train beside seg_test is a split; bullet_train beside cat is a class.
        if len(named) < len(children) or not any(map(_subfolders, children)):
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


def _images_by_class(folder: Path, classes: dict[str, Path]) -> dict[str, list[str]]:
    if any(_IMAGENET_VALIDATION_NAME.match(name) for name, _, _ in entries_of(folder)):
        raise UserError(
            f"{folder} holds ImageNet's validation images with no class folders. Move each into a folder named as in "
            f"the training split, such as {folder / 'n01440764'}. LOC_val_solution.csv has their classes, and "
            "docs/data.md a command."
        )
    above = frozenset(map(inode, [folder, *folder.resolve().parents]))
    found = {name: list(images_under(classes[name], above)) for name in sorted(classes)}
    if not any(found.values()):
        raise UserError(
            f"{folder} has no images in class folders. Give each class a folder, as in {folder / 'cat' / '1.jpg'}."
        )
    return found


def _index(folder: Path, found: dict[str, list[str]], class_names: Sequence[str]) -> ImageSet:
    label_of = {name: label for label, name in enumerate(class_names)}
    for name in sorted(found.keys() - label_of.keys()):
        if found[name]:
            raise UserError(f"{folder / name} holds images of the class '{name}', which the training split lacks.")
    labels = np.repeat([label_of.get(name, -1) for name in found], [len(paths) for paths in found.values()])
    return ImageSet.whole(Files([path for paths in found.values() for path in paths]), labels)
