"""How near a network's widths are to a RegNet's quantised line."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

# The paper does not give its grid. A line's powers of wm depend on wa / w0 and wm alone, and then w0 is a median.
_SLOPES = np.concatenate([[0], np.geomspace(0.01, 32, 400)])
_RATIOS = np.linspace(1.5, 3, 31)


class Fit(NamedTuple):
    error: float  # the paper's e_fit: the mean absolute log-ratio of predicted to actual widths
    w0: float
    wa: float
    wm: float

    def widths(self, blocks: int) -> np.ndarray:
        powers = np.round(np.log1p(self.wa / self.w0 * np.arange(blocks)) / np.log(self.wm))
        return self.w0 * self.wm**powers


def fit_line(widths: Sequence[int], depths: Sequence[int]) -> Fit:
    rises, slopes, ratios = _lines(sum(depths))
    starts = np.log(np.repeat(widths, depths), dtype=np.float32) - rises  # the log of w0 that each block asks for
    starts.sort(axis=1)
    medians = starts[:, starts.shape[1] // 2]
    errors = np.abs(starts - medians[:, None]).mean(1)
    best = errors.argmin()
    w0 = float(np.exp(medians[best]))
    return Fit(float(errors[best]), w0, float(w0 * slopes[best]), float(ratios[best]))


@cache
def _lines(blocks: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each point of the grid: each block's log-width above the first's, wa / w0, and wm."""
    slopes, ratios = (axis.reshape(-1, 1) for axis in np.meshgrid(_SLOPES, _RATIOS))
    rises = np.round(np.log1p(slopes * np.arange(blocks)) / np.log(ratios)) * np.log(ratios)
    distinct = np.append(True, (np.diff(rises, axis=0) != 0).any(1))  # neighbouring slopes mostly give the same steps
    return rises[distinct].astype(np.float32), slopes[distinct, 0], ratios[distinct, 0]
