"""Predictions for image files."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from lit_parnet.config.commands import PredictConfig
from lit_parnet.data.files import Files, images_under
from lit_parnet.data.images import ImageSet
from lit_parnet.data.market import GALLERY
from lit_parnet.deploy.inference import Model, open_trained, runner_for
from lit_parnet.deploy.matches import rank_gallery
from lit_parnet.errors import UserError
from lit_parnet.imports import load
from lit_parnet.models.imagenet import readable
from lit_parnet.scores import Task


def predict(model_name: str, places: Sequence[str], config: PredictConfig) -> tuple[Task, Iterator[dict[str, Any]]]:
    """The model's task, and a row for each image in `places`, which are files or folders."""
    images = _image_set(places)
    model = open_trained(model_name, config, config.data)
    if model.card.task == "classify":
        return "classify", _likeliest_classes(model, images, config)
    if model.card.task == "detect":
        return "detect", load("deploy.boxes").predict_boxes(model, images, config)
    beside = Path(images.source.describe(0)).absolute().parent.parent / GALLERY
    if not (config.gallery or beside.is_dir()):
        raise UserError("re-identification needs images to search. Add --gallery FOLDER.")
    return "reid", rank_gallery(model, images, _image_set([config.gallery or str(beside)]), config)


def _likeliest_classes(model: Model, images: ImageSet, config: PredictConfig) -> Iterator[dict[str, Any]]:
    names = readable(model.card.class_names or [str(label) for label in range(model.card.num_classes)])
    runner, loader = runner_for(model, config, images, config.data)
    remaining = map(images.source.describe, images.rows)
    for batch, _ in loader:
        best = runner(batch).softmax(1).topk(min(config.top, len(names)))
        for labels, chances in zip(best.indices.tolist(), best.values.tolist(), strict=True):
            top = [
                {"class": names[label], "probability": round(p, 6)} for label, p in zip(labels, chances, strict=True)
            ]
            yield {"path": next(remaining), **top[0], "top": top}


def _image_set(places: Sequence[str]) -> ImageSet:
    paths = [path for place in places for path in _images_at(Path(place).expanduser())]
    return ImageSet.whole(Files(paths), np.zeros(len(paths)))


def _images_at(place: Path) -> list[str]:
    if not place.exists():
        raise UserError(f"there is no image or folder at {place}.")
    found = list(images_under(place)) if place.is_dir() else [str(place)]
    if not found:
        raise UserError(f"{place} holds no images.")
    return found
