"""Design spaces: seeded draws of networks inside a window of multiply-adds."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from random import Random
from typing import Any, NamedTuple

from lit_parnet.errors import UserError, unknown
from lit_parnet.models.parnet import STREAM_LEVELS, block_counts, scaled_widths
from lit_parnet.models.regnet_widths import fit_groups, generate_stages
from lit_parnet.models.space_costs import Task, anynet_macs, parnet_macs
from lit_parnet.preprocessing import Size, as_size

_PATIENCE = 100_000  # draws in a row that bring nothing new


class Sample(NamedTuple):
    """`create_model(name, num_classes, **options)` builds it."""

    name: str
    options: dict[str, Any]
    macs: int  # when fused
    traits: dict[str, Any]  # as built, after rounding: each stage's widths and depths, and so on


def sample_space(
    space: str,
    count: int,
    macs: Sequence[float] = (360e6, 400e6),
    seed: int = 0,
    image_size: int | Size = 224,
    num_classes: int = 1000,
    width: float = 1,
    small_images: bool = False,
    sse: bool = True,
) -> list[Sample]:
    """The first `count` different networks that fall in the window. A larger `count` only adds to the list.

    Args:
        width: Multiplies every drawn width, which shrinks the space for a small window.
        sse: Whether the ParNet space's networks have gates.
    """
    if space not in SPACES:
        raise unknown("design space", space, SPACES)
    task = Task(as_size(image_size), num_classes, width, small_images, sse)
    return _population(space, macs[0], macs[1], seed, task).first(count)


class _Population:
    def __init__(self, space: str, low: float, high: float, seed: int, task: Task) -> None:
        self._space, self._low, self._high = space, low, high
        self._draws: Iterator[Sample | None] = iter(partial(SPACES[space], Random(seed), task), ...)
        self._found: dict[str, Sample] = {}
        self._misses, self._cheapest, self._dearest = 0, math.inf, 0

    def first(self, count: int) -> list[Sample]:
        while len(self._found) < count:
            if self._misses >= _PATIENCE:
                raise UserError(
                    f"{count} networks of {self._space} are needed with {self._low:,.0f} to {self._high:,.0f} "
                    f"multiply-adds, and {len(self._found)} could be found. The draws had {self._cheapest:,} to "
                    f"{self._dearest:,}. Change space.macs or model.width."
                )
            self._misses += 1
            if sample := next(self._draws):
                self._cheapest, self._dearest = min(self._cheapest, sample.macs), max(self._dearest, sample.macs)
                if self._low <= sample.macs <= self._high and (key := _built_as(sample)) not in self._found:
                    self._found[key], self._misses = sample, 0
        return list(self._found.values())[:count]


_population = cache(_Population)  # a sweep's trials each ask for one network more


def _built_as(sample: Sample) -> str:
    return str([sample.traits.get(trait) for trait in ("widths", "depths", "b", "g")])


def _log_uniform(rng: Random, low: float, high: float, step: float = 1) -> Any:
    """Drawn from a little below `low` and rounded up to a step, so that `low` can occur."""
    start = low - min(step, low / 2)
    return round(math.ceil(start * (high / start) ** (1 - rng.random()) / step) * step, 3)


def _anynet(rng: Random, task: Task, constraints: int) -> Sample:
    """Spaces A to E have 0 to 4 constraints: one b, one g, rising widths and rising depths."""
    ratios = rng.choices((1, 2, 4), k=4) if constraints < 1 else [rng.choice((1, 2, 4))] * 4
    groups = [2 ** rng.randrange(6) for _ in range(4)] if constraints < 2 else [2 ** rng.randrange(6)] * 4
    widths, depths = [_log_uniform(rng, 8, 1024, 8) for _ in range(4)], [_log_uniform(rng, 1, 16) for _ in range(4)]
    widths, depths = sorted(widths) if constraints >= 3 else widths, sorted(depths) if constraints >= 4 else depths
    return _staged("anynet", {"widths": widths, "depths": depths, "b": ratios, "g": groups}, task)


def _regnet(rng: Random, task: Task, se: bool) -> Sample | None:
    d, w0 = rng.randint(12, 28), _log_uniform(rng, 8, 256, 8)
    wa, wm = _log_uniform(rng, 8, 256, 0.1), _log_uniform(rng, 2, 3, 0.001)
    if round(math.log(1 + wa * (d - 1) / w0, wm)) != 3:  # four stages, with no power of wm left out
        return None
    widths, depths = generate_stages(d, w0, wa, wm)
    if len(widths) != 4:
        return None
    numbers = {"d": d, "w0": w0, "wa": wa, "wm": wm, "g": _log_uniform(rng, 8, 128, 8), "se": se}
    stages = {"widths": widths, "depths": depths, "b": [1] * 4, "g": [numbers["g"]] * 4}
    _, _, macs, traits = _staged("regnet", stages, task, se)
    return Sample("regnet", numbers | _form(task), macs, traits | {"w0": w0, "wa": wa, "wm": wm})


def _staged(name: str, stages: dict[str, list[int]], task: Task, se: bool = False) -> Sample:
    scaled = (channels * task.width for channels in stages["widths"])
    widths, groups = map(list, zip(*map(fit_groups, scaled, stages["b"], stages["g"]), strict=True))
    macs = anynet_macs(widths, stages["depths"], stages["b"], groups, se, task)
    return Sample(name, stages | _form(task), macs, stages | {"widths": widths, "g": groups})


def _parnet(rng: Random, task: Task) -> Sample:
    """Ours, from no paper. One stream, drawn at random, is as long as it can be, so the depth is always 12."""
    streams = rng.randint(1, 4)
    widths = sorted(_log_uniform(rng, 8, limit, 8) for limit in (256, 512, 1024, 4096))
    room = block_counts(3 if task.small_images else 2, STREAM_LEVELS[streams])
    longest = rng.randrange(streams > 1, streams)  # the finest of several never sets the depth
    blocks = [most if stream == longest else rng.randint(1, most) for stream, most in enumerate(room)]
    built = scaled_widths(widths, task.width)
    options = {"widths": widths, "streams": streams, "blocks": blocks, "sse": task.sse, **_form(task)}
    traits = {"widths": built, "depths": blocks, "streams": streams}
    return Sample("parnet", options, parnet_macs(built, blocks, task), traits)


def _form(task: Task) -> dict[str, Any]:
    return {"width": task.width, "small_images": task.small_images}


SPACES: dict[str, Callable[[Random, Task], Sample | None]] = {
    **{f"anynetx_{letter}": partial(_anynet, constraints=count) for count, letter in enumerate("abcde")},
    "regnetx": partial(_regnet, se=False),
    "regnety": partial(_regnet, se=True),
    "parnet": _parnet,
}
