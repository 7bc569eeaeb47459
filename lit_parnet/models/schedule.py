"""A forward pass as steps that say what they wait for. It is written once, and run in order or side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from torch import Tensor, nn

IMAGES = "images"


class Step(NamedTuple):
    name: str
    module: nn.Module
    inputs: tuple[str, ...]  # IMAGES, or the names of earlier steps
    lane: int  # steps in different lanes may run at the same time


def run_in_order(steps: Sequence[Step], images: Tensor) -> dict[str, Tensor]:
    values = {IMAGES: images}
    for step in steps:
        values[step.name] = step.module(*(values[name] for name in step.inputs))
    return values
