"""Statistics over seeds, and RegNet's over populations."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

_BOOTSTRAP_REPEATS, _BOOTSTRAP_SHARE = 10_000, 0.25


class Difference(NamedTuple):
    mean: float
    margin: float | None  # half of the 95% interval; None for a single pair
    pairs: int


def deviation(values: Sequence[float]) -> float | None:
    return float(np.std(values, ddof=1)) if len(values) > 1 else None


def margin_of_mean(values: Sequence[float]) -> float | None:
    """Half of Student's 95% interval."""
    spread = deviation(values)
    return None if spread is None else float(stdtrit(len(values) - 1, 0.975)) * spread / math.sqrt(len(values))


def paired_difference(own: Mapping[int, float], other: Mapping[int, float]) -> Difference | None:
    """Over the seeds that both have, with Student's interval."""
    gaps = [own[seed] - other[seed] for seed in own if seed in other]
    if not gaps:
        return None
    return Difference(float(np.mean(gaps)), margin_of_mean(gaps), len(gaps))


def is_clear_gain(difference: Difference | None, one_image: float) -> bool:
    """Gaps that happen to be equal give an interval of no width. None is trusted below what one image is worth."""
    if difference is None or difference.margin is None:
        return False
    least = float(stdtrit(difference.pairs - 1, 0.975)) * one_image / math.sqrt(difference.pairs)
    return difference.mean > max(difference.margin, least)


def error_edf(errors: Sequence[float], at: Sequence[float]) -> np.ndarray:
    """The share of networks whose error is strictly below each of `at`."""
    return np.searchsorted(np.sort(errors), at, side="left") / len(errors)


def bootstrap_best(values: Sequence[float], errors: Sequence[float]) -> tuple[float, float, float]:
    """The 2.5th, 50th and 97.5th percentile of the value that the best of a random quarter of the networks has."""
    rng, count = np.random.default_rng(0), len(errors)
    picks = rng.integers(count, size=(_BOOTSTRAP_REPEATS, max(1, round(count * _BOOTSTRAP_SHARE))), dtype=np.int32)
    best = np.take_along_axis(picks, np.asarray(errors, np.float32)[picks].argmin(1, keepdims=True), 1)
    low, middle, high = np.percentile(np.asarray(values, float)[best], [2.5, 50, 97.5], method="inverted_cdf")
    return float(low), float(middle), float(high)
