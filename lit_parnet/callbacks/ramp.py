"""EfficientNetV2's schedule of size and regularisation, as a pure function of the step."""

import numpy as np

from lit_parnet.config.settings import ProgressiveSettings
from lit_parnet.data.stage import Stage
from lit_parnet.errors import UserError
from lit_parnet.preprocessing import Size, as_size, describe_size


class Ramp:
    def __init__(self, settings: ProgressiveSettings, final: Stage, min_size: int = 1, seed: int = 0) -> None:
        start = _start_size(settings, final.size, min_size)
        self.stages = [_stage(index, settings, start, final) for index in range(settings.stages)]
        self._spans = self.stages
        if settings.rule == "random":
            drawn = np.random.default_rng(seed).integers(settings.stages, size=settings.draws)
            self._spans = [self.stages[index] for index in drawn]

    def at(self, step: int, total_steps: int) -> Stage:
        """A step that straddles two stages takes the later, so even the shortest run ends in the last."""
        index = ((step + 1) * len(self._spans) - 1) // total_steps
        return self._spans[min(index, len(self._spans) - 1)]  # workers prefetch past the end


def _start_size(settings: ProgressiveSettings, final: Size, min_size: int) -> Size:
    if settings.start_size is None:
        height, width = (max(min_size, round(side * 4 / 7)) for side in final)
        return height, width
    start = as_size(settings.start_size)
    if min(start) < min_size:
        raise UserError(
            f"progressive.start_size is {describe_size(start)}, below the network's minimum of {min_size} px."
        )
    if start[0] > final[0] or start[1] > final[1]:
        raise UserError(
            f"progressive.start_size is {describe_size(start)}, above the final size of {describe_size(final)}."
        )
    return start


def _stage(index: int, settings: ProgressiveSettings, start: Size, final: Stage) -> Stage:
    count, released_code = settings.stages, settings.rule == "code"
    share = index / (count - 1) if count > 1 else 1
    height, width = (
        first + (last - first) * (index + 1) // count if released_code else round(first + (last - first) * share)
        for first, last in zip(start, final.size, strict=True)
    )

    def rising(first: float, last: float) -> float:
        return last if settings.constant_regularisation else last - max(last - first, 0) * (1 - share)

    return Stage(
        index + 1,
        (height, width),
        rising(settings.start_magnitude, final.magnitude),
        rising(settings.start_mixup, final.mixup),
        rising(settings.start_cutmix, final.cutmix),
        final.dropout if released_code else rising(settings.start_dropout, final.dropout),
    )
