"""Named predictions for image files."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from lit_parnet.config.commands import PredictConfig
from lit_parnet.data.folders import Files, images_under
from lit_parnet.data.images import ImageSet
from lit_parnet.deploy.inference import open_trained, runner_for
from lit_parnet.errors import UserError
from lit_parnet.models.imagenet import readable


def predict(model_name: str, places: Sequence[str], config: PredictConfig) -> Iterator[dict[str, Any]]:
    """For each image in `places`, which are files or folders, the likeliest classes."""
    paths = [path for place in places for path in _images_at(Path(place).expanduser())]
    model = open_trained(model_name, config, config.data)
    names = readable(model.card.class_names or [str(label) for label in range(model.card.num_classes)])
    images = ImageSet.whole(Files(paths), np.zeros(len(paths)))
    runner, loader = runner_for(model, config, images, config.data)
    remaining = iter(paths)
    for batch, _ in loader:
        best = runner(batch).softmax(1).topk(min(config.top, len(names)))
        for labels, chances in zip(best.indices.tolist(), best.values.tolist(), strict=True):
            top = [
                {"class": names[label], "probability": round(p, 6)} for label, p in zip(labels, chances, strict=True)
            ]
            yield {"path": next(remaining), **top[0], "top": top}


def _images_at(place: Path) -> list[str]:
    if not place.exists():
        raise UserError(f"there is no image or folder at {place}.")
    found = list(images_under(place)) if place.is_dir() else [str(place)]
    if not found:
        raise UserError(f"{place} holds no images.")
    return found
