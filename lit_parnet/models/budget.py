"""The width at which a network meets a budget of parameters or multiply-adds."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import dropwhile, product
from typing import Any, Literal, NamedTuple

import torch

from lit_parnet.errors import UserError
from lit_parnet.models.backbone import Width
from lit_parnet.models.complexity import measure, without_values
from lit_parnet.models.fusion import fuse_in_place
from lit_parnet.models.registry import arguments_of, create_model
from lit_parnet.preprocessing import Size

TOLERANCE = 0.02
_GOOD_ENOUGH = 0.01
_WIDTHS = 1e-3, 64
_STAGES = 5  # the last four may depart from the rest
_TRIMS = 1.35, 2, 3  # by up to these factors, each only if the one before fails


class Meter(NamedTuple):
    """Counts a network as `result.json` will."""

    kind: Literal["params", "macs"]
    num_classes: int
    size: Size
    fused: bool

    def __call__(self, name: str, options: dict[str, Any]) -> int:
        key = repr((self, name, options))
        if key not in _COUNTED:
            with without_values():
                network = create_model(name, self.num_classes, **options)
                network = fuse_in_place(network) if self.fused else network
            is_params = self.kind == "params"
            _COUNTED[key] = (
                sum(map(torch.numel, network.parameters())) if is_params else measure(network, self.size).macs
            )
        return _COUNTED[key]


_COUNTED: dict[str, int] = {}  # each seed of a sweep asks again


def fit_budget(name: str, options: dict[str, Any], budget: int, meter: Meter) -> dict[str, Any]:
    """`options`, with the width that comes within 2% of the budget.

    Channels come in steps. Where those straddle the budget, single stages are widened or narrowed as well.
    """
    if "width" not in arguments_of(name, options):
        raise UserError(f"model.{meter.kind} solves for a width, and {name} takes none.")

    def excess(widths: Sequence[float]) -> float:
        return meter(name, options | {"width": _shortest(widths)}) / budget - 1

    widths = _nearest([options.get("width", 1)] * _STAGES, range(_STAGES), excess, *_WIDTHS)
    for trim, stage in product(_TRIMS, range(_STAGES - 1, 0, -1)):
        if (_GOOD_ENOUGH if trim == _TRIMS[0] else TOLERANCE) < abs(excess(widths)) < 0.4:
            with suppress(UserError):  # some networks take only one multiplier
                widths = _nearest(widths, [stage], excess, widths[0] / trim, widths[0] * trim)
    if abs(excess(widths)) > TOLERANCE:
        raise UserError(
            f"no width brings {name} within {TOLERANCE:.0%} of model.{meter.kind}, {budget:,}. "
            f"The nearest, {widths[0]:g}, gives {round((1 + excess(widths)) * budget):,}."
        )
    return options | {"width": _shortest(widths)}


def _nearest(
    widths: list[float], stages: Sequence[int], excess: Callable[[list[float]], float], low: float, high: float
) -> list[float]:
    """The best multiplier for those stages. Cost is a rising staircase that goes roughly with its square."""
    tried, x = [], widths[stages[0]]
    while True:
        tried.append([x if stage in stages else own for stage, own in enumerate(widths)])
        error = excess(tried[-1])
        low, high = (x, high) if error < 0 else (low, x)
        if abs(error) <= _GOOD_ENOUGH or high / low < 1.02:
            return min(tried, key=lambda own: abs(excess(own)))
        guess = x / (1 + error) ** (len(tried) / 2)  # bolder each time, to get off a step
        x = float(f"{guess if low < guess < high and len(stages) > 1 else math.sqrt(low * high):.4g}")


def _shortest(widths: Sequence[float]) -> Width:
    own = list(dropwhile(lambda width: width == widths[0], widths))
    return [widths[0], *own] if own else widths[0]
