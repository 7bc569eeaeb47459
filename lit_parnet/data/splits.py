"""Which images train, which are watched during training, and which give the reported figure."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from lit_parnet.config.settings import DataSettings
from lit_parnet.data.images import Collection, ImageSet, digest
from lit_parnet.errors import UserError

DEFAULT_HOLDOUT = 0.1


class Split(NamedTuple):
    name: str
    images: ImageSet


class Splits(NamedTuple):
    train: ImageSet
    watched: Split
    reported: Split
    holdout: dict[str, Any] | None  # enough to find the held-out images again


def split_for_training(collection: Collection, settings: DataSettings, selects: bool = False) -> Splits:
    """`selects` says that something, such as early stopping, acts on the watched split. Then it is not reported."""
    train = collection.splits.get("train", collection.splits.get("all"))
    if train is None:
        raise UserError(f"{settings.root} has no training split, only {' and '.join(collection.splits)}.")
    evaluation = [Split(name, collection.splits[name]) for name in ("val", "test") if name in collection.splits]
    holdout, selects = None, selects or settings.selects or settings.blind
    if settings.holdout or not evaluation or (selects and len(evaluation) == 1):
        holdout = {
            "of": identity(collection, train),
            "place": digest(settings.root or "")[:16],
            "share": settings.holdout or DEFAULT_HOLDOUT,
            "seed": settings.split_seed,
        }
        train, held = _hold_out(train, holdout)
        evaluation.insert(0, Split("holdout", held))
    if selects and len(evaluation) == 1:
        train, held = _hold_out(train, {"share": DEFAULT_HOLDOUT, "seed": settings.split_seed})
        evaluation.insert(0, Split("second holdout", held))
    evaluation = [Split(name, limit(images, settings.eval_images, settings.split_seed)) for name, images in evaluation]
    train = limit(train, settings.train_images, settings.split_seed)
    return Splits(train, evaluation[0], evaluation[0 if settings.blind else -1], holdout)


def split_for_evaluation(collection: Collection, holdout: dict[str, Any] | None, root: str | None = None) -> Split:
    """The split that training reports. `holdout` keeps a model from being scored on its own training images."""
    for name in ("test", "val"):
        if name in collection.splits:
            return Split(name, collection.splits[name])
    name, images = next(iter(collection.splits.items()))
    if holdout and holdout["of"] == identity(collection, images):
        return Split("holdout", _hold_out(images, holdout)[1])
    if holdout and root and holdout["place"] == digest(root)[:16]:
        raise UserError(
            f"the model was trained on {root}, which has changed since, so its hold-out cannot be found again."
        )
    return Split(name, images)


def relabel(images: ImageSet, own_names: Sequence[str], model_names: Sequence[str]) -> ImageSet:
    """Labels as the model numbers them, matched by name."""
    if tuple(own_names) == tuple(model_names):
        return images
    label_of = {name: label for label, name in enumerate(model_names)}
    labels = np.array([label_of.get(name, -1) for name in own_names])[images.labels]
    if labels.min() < 0:
        raise UserError(
            f"the data has the class '{own_names[images.labels[labels.argmin()]]}', which the model does not know. "
            f"Its {len(model_names)} classes begin {', '.join(model_names[:5])}."
        )
    return replace(images, labels=labels)


def limit(images: ImageSet, count: int | None, seed: int = 0) -> ImageSet:
    """At most `count` images, with the classes in proportion."""
    if count is None or count >= len(images):
        return images
    ranks, sizes = _shuffled_ranks(images.labels, seed)
    return images.subset(np.sort(np.argsort((ranks + 0.5) / sizes, kind="stable")[:count]))


def identity(collection: Collection, images: ImageSet) -> str:
    """The same for a copy of the data in another place."""
    ends = (images.load(index, bytes) for index in (0, -1))
    return digest(*collection.class_names, images.labels, *ends)[:16]


def fingerprint(collection: Collection) -> str:
    """Of every split's classes, labels, file sizes, and first and last image. A copy in another place has the same."""
    splits = sorted(collection.splits.items())
    return digest(*(f"{name} {identity(collection, images)} {images.source.outline()}" for name, images in splits))[:16]


def _hold_out(images: ImageSet, holdout: dict[str, Any]) -> tuple[ImageSet, ImageSet]:
    if images.task == "reid":  # whole people, who are then as unseen as the test split's
        persons = np.random.RandomState(holdout["seed"]).permutation(np.unique(images.labels))
        if len(persons) < 4:
            raise UserError("a hold-out needs at least four people in the training split.")
        held = np.isin(images.labels, persons[: np.clip(round(holdout["share"] * len(persons)), 2, len(persons) - 2)])
        return images.subset(~held), images.subset(held)
    ranks, sizes = _shuffled_ranks(images.labels, holdout["seed"])
    # Each class keeps an image to train on, and gives one if it has two.
    held = ranks < np.minimum(np.maximum(np.round(holdout["share"] * sizes), 1), sizes - 1)
    if not held.any():
        raise UserError("no class has two images, so none can be held out. Add images or a validation split.")
    return images.subset(~held), images.subset(held)


def _shuffled_ranks(labels: np.ndarray, seed: int) -> tuple[np.ndarray, np.ndarray]:
    """For each image, its place in a shuffle of its class, and the size of that class."""
    # RandomState's stream is frozen, so a stored hold-out means the same images under every NumPy.
    order = np.lexsort((np.random.RandomState(seed).permutation(len(labels)), labels))
    counts = np.bincount(labels)
    ranks = np.empty_like(labels)
    ranks[order] = np.arange(len(labels)) - (counts.cumsum() - counts)[labels[order]]
    return ranks, counts[labels]
