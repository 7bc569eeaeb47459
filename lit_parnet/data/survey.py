"""Every image of a data set, decoded once to find what is wrong with it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from lit_parnet.data.coco import CocoFiles
from lit_parnet.data.files import Files, files_under
from lit_parnet.data.images import Collection, ImageSet, digest
from lit_parnet.data.workers import Workers, worker_count
from lit_parnet.errors import UserError

_MOST_IN_A_JOB = 256


class Survey(NamedTuple):
    report: dict[str, Any]
    sound: dict[str, ImageSet]  # each split without its broken images


def survey(collection: Collection, root: str | None, workers: int | None = None) -> Survey:
    splits, broken, sound = collection.splits, [], {}
    places: dict[str, list[tuple[str, int]]] = defaultdict(list)
    with tqdm(total=sum(map(len, splits.values())), desc="Decoding", unit="image", leave=False, disable=None) as bar:
        for split, images in splits.items():
            is_sound = np.ones(len(images), bool)
            for index, outcome in enumerate(_pixel_hashes(images, workers, bar)):
                if isinstance(outcome, UserError):
                    broken.append(str(outcome))
                    is_sound[index] = False
                else:
                    places[outcome].append((split, int(images.rows[index])))
            sound[split] = images.subset(is_sound)
    report = {
        "dataset": collection.name,
        "images": {split: len(images) for split, images in splits.items()},
        "classes": _class_counts(collection),
        "broken": broken,
        "in_several_splits": [
            [splits[split].source.describe(row) for split, row in copies]
            for copies in places.values()
            if len({split for split, _ in copies}) > 1
        ],
        "passed_over": _passed_over(collection, root),
    }
    return Survey(report, sound)


def _class_counts(collection: Collection) -> dict[str, dict[str, int]]:
    """Of images, or in detection of boxes. Re-identification's splits share no class."""
    names, counts = () if collection.task == "reid" else collection.class_names, {}
    for split, images in collection.splits.items():
        labels = images.source.boxes["label"] if isinstance(images.source, CocoFiles) else images.labels
        counts[split] = np.bincount(labels, minlength=len(names))
    return {name: {split: int(own[label]) for split, own in counts.items()} for label, name in enumerate(names)}


def _pixel_hashes(images: ImageSet, workers: int | None, bar: tqdm) -> Iterator[str | UserError]:
    step = int(np.clip(len(images) // 64, 1, _MOST_IN_A_JOB))
    jobs = (range(start, min(start + step, len(images))) for start in range(0, len(images), step))
    for outcomes in Workers(partial(_hash_pixels, images), worker_count(workers, len(images))).map(jobs):
        bar.update(len(outcomes))
        yield from outcomes


def _hash_pixels(images: ImageSet, indices: range) -> list[str | UserError]:
    outcomes: list[str | UserError] = []
    for index in indices:
        try:
            picture = images.picture(index)
            outcomes.append(digest(str(picture.size), picture.tobytes())[:32])
        except UserError as error:
            outcomes.append(error.with_traceback(None))
    return outcomes


def _passed_over(collection: Collection, root: str | None) -> list[str]:
    splits = collection.splits.values()
    if root is None or not all(isinstance(images.source, Files) for images in splits):
        return []
    used = {images.source.describe(row) for images in splits for row in images.rows}
    return [path for path in files_under(root) if path not in used]
