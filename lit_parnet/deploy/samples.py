"""The images that quantisation learns from, and the others on which it is judged."""

import math
from typing import NamedTuple

import numpy as np

from lit_parnet.config.settings import SourceSettings
from lit_parnet.data.discovery import open_for
from lit_parnet.data.images import ImageSet
from lit_parnet.data.splits import Split, limit, split_for_evaluation
from lit_parnet.deploy.evaluation import labelled_for
from lit_parnet.deploy.inference import Model
from lit_parnet.errors import UserError

_MOST_CALIBRATION, _MOST_TUNING = 300, 1000
_MOST_PIXELS = 1000 * 224**2  # of each, since they are held in memory


class Samples(NamedTuple):
    dataset: str
    calibration: ImageSet  # sets the ranges
    tuning: ImageSet  # decides which layers stay in float
    judged: Split  # has no image of the other two


def has_data(settings: SourceSettings) -> bool:
    return bool(settings.root or settings.dataset)


def draw_samples(model: Model, settings: SourceSettings) -> Samples:
    collection = open_for(model.card.task, settings)
    name, judged = split_for_evaluation(collection, model.card.holdout, settings.root)
    pool = next(collection.splits[own] for own in ("train", "all", "val", "test") if own in collection.splits)
    order = np.random.default_rng(0).permutation(len(pool))
    if pool is judged:  # one set for both purposes
        if len(pool) < 2:
            raise UserError("--int8 needs at least two images: some to calibrate on, and others to check.")
        share = min(len(pool) // 2, _MOST_CALIBRATION + _MOST_TUNING)
        name, judged, order = f"rest of {name}", pool.subset(np.sort(order[share:])), order[:share]
    elif pool.source is judged.source:
        order = order[~np.isin(pool.rows[order], judged.rows)]
    judged = limit(judged, settings.eval_images, settings.split_seed)
    if model.card.trained:
        judged = labelled_for(model, judged, collection.class_names)
    # With few images, both steps use them all.
    fitting = max(1, _MOST_PIXELS // math.prod(model.preprocessing.size))
    calibration = pool.subset(order[: min(_MOST_CALIBRATION, fitting)])
    tuning = pool.subset(order[-min(_MOST_TUNING, fitting) :])
    return Samples(collection.name, calibration, tuning, Split(name, judged))
