"""Multiply-adds by arithmetic, for the samplers alone: they weigh more networks in a second than can be built in a
minute. The tests hold these to `complexity.measure`."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from lit_parnet.models.parnet import STREAM_LEVELS
from lit_parnet.preprocessing import Size


class Task(NamedTuple):
    size: Size
    num_classes: int
    width: float
    small_images: bool
    sse: bool


def anynet_macs(
    widths: Sequence[int], depths: Sequence[int], ratios: Sequence[int], groups: Sequence[int], se: bool, task: Task
) -> int:
    pixels = _pixels(task.size)
    areas = [pixels[0], *pixels] if task.small_images else pixels[1:]  # after the stem, then after each stage
    inputs, macs = 32, 3 * 9 * 32 * areas[0]
    for stage, (width, depth, ratio, group) in enumerate(zip(widths, depths, ratios, groups, strict=True)):
        inner, before, area = width // ratio, areas[stage], areas[stage + 1]
        projects = inputs != width or stage > 0 or not task.small_images
        macs += inputs * inner * before + projects * inputs * width * area
        macs += (depth * inner * (9 * group + width) + (depth - 1) * width * inner) * area
        macs += se * 2 * inner * (max(1, round(inputs / 4)) + (depth - 1) * max(1, round(width / 4)))
        inputs = width
    return macs + inputs * task.num_classes


def parnet_macs(widths: Sequence[int], blocks: Sequence[int], task: Task) -> int:
    """When fused."""
    (fine, middle, coarse, last), levels, pixels = widths, STREAM_LEVELS[len(blocks)], _pixels(task.size)
    channels, areas = [fine, middle, coarse, 2 * coarse][: levels.stop], pixels if task.small_images else pixels[2:]

    def block(inputs: int, outputs: int, area: int) -> int:
        return inputs * outputs * (9 * area + task.sse)

    macs = block(3, min(64, fine), pixels[0 if task.small_images else 1]) + block(min(64, fine), fine, areas[0])
    macs += task.small_images * block(fine, fine, areas[0])
    descents = [block(*pair, area) for pair, area in zip(pairwise(channels), areas[1:], strict=False)]
    # The trunk descends every level, and the streams do from the finest on: a join has twice the inputs in two groups.
    macs += sum(descents) + sum(descents[levels.start :])
    counts = dict(zip(levels, blocks, strict=True))
    counts[levels[-1]] += len(blocks) > 1  # the last join
    macs += sum(count * block(channels[level], channels[level], areas[level]) for level, count in counts.items())
    tail = channels[-1] * last * areas[levels[-1]] if task.small_images else block(channels[-1], last, pixels[5])
    return macs + tail + last * task.num_classes


@cache
def _pixels(size: Size) -> list[int]:
    """A feature map's area after each number of halvings."""
    return [-(-size[0] // 2**halvings) * -(-size[1] // 2**halvings) for halvings in range(6)]
