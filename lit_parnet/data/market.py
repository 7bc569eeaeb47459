"""Re-identification data in Market-1501's layout."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from lit_parnet.data.files import Files, images_under
from lit_parnet.data.images import Collection, ImageSet, digest
from lit_parnet.errors import UserError

TRAINING, QUERY, GALLERY = "bounding_box_train", "query", "bounding_box_test"
JUNK, DISTRACTOR = -1, 0
_NAME = re.compile(r"(-1|\d{1,9})_c(\d{1,9})(s\d+)?_")


class MarketFiles(Files):
    """Junk is left out. A distractor stays, and matches nobody."""

    def __init__(self, queries: Sequence[str], others: Sequence[str]) -> None:
        named = [(path, *_identify(path), index < len(queries)) for index, path in enumerate([*queries, *others])]
        paths, *columns = zip(*(own for own in named if own[1] != JUNK), strict=True)
        super().__init__(paths)
        self.persons, self.cameras, self.is_query = map(np.array, columns)

    def outline(self) -> str:
        return digest(super().outline(), self.persons, self.cameras, self.is_query)


def person_and_camera(path: str) -> tuple[int, int] | None:
    match = _NAME.match(Path(path).name)
    return (int(match[1]), int(match[2])) if match else None


def market_folder(root: Path) -> Path | None:
    """`root`, or the folder that the archive unpacks to inside it."""
    places = root, *sorted(root.glob("Market-1501*"))
    return next((place for place in places if (place / TRAINING).is_dir() or (place / GALLERY).is_dir()), None)


def open_market(root: Path) -> Collection:
    splits, class_names = {}, tuple[str, ...]()
    if (root / TRAINING).is_dir():
        source = MarketFiles([], _images(root / TRAINING))
        rows = np.flatnonzero(source.persons != DISTRACTOR)
        persons, labels = np.unique(source.persons[rows], return_inverse=True)
        splits["train"] = ImageSet(source, rows, labels, "reid")
        class_names = tuple(f"{person:04}" for person in persons)
    if (root / QUERY).is_dir() or (root / GALLERY).is_dir():
        source = MarketFiles(_images(root / QUERY), _images(root / GALLERY))
        splits["test"] = ImageSet.whole(source, np.zeros(len(source.persons)), "reid")
    return Collection(root.name, class_names, splits, "reid")


def _images(folder: Path) -> list[str]:
    found = list(images_under(folder)) if folder.is_dir() else []
    if not any(_identify(path)[0] > DISTRACTOR for path in found):
        raise UserError(f"{folder} should hold images of people, as it does in Market-1501.")
    return found


def _identify(path: str) -> tuple[int, int]:
    if (found := person_and_camera(path)) is None:
        raise UserError(f"{path} is not named as in Market-1501, where 0001_c2s1_000151_01.jpg is person 1, camera 2.")
    return found
