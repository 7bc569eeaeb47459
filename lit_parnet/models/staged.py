"""Networks that are a stem, a table of stages and a head: every family but ParNet."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace

from torch import Tensor, nn

from lit_parnet.models.backbone import Backbone, ClassifierHead, StageShape


@dataclass(frozen=True)
class Row:
    """One stage. Its first block carries the stride."""

    width: int
    blocks: int
    stride: int = 1
    expansion: float = 1  # of a block's inner width
    group_width: int = 0
    kernel: int = 3
    fused: bool = False

    def block_shapes(self, inputs: int) -> list[tuple[int, int]]:
        """The input width and the stride of each block."""
        return [(inputs, self.stride)] + [(self.width, 1)] * (self.blocks - 1)


class Staged(Backbone):
    """A family says how a stage is made from a row. Side branches are made from the same rows.

    In DHM's layout the late branch repeats the last stage at twice the width, and the early one the last two at
    their own width with fewer blocks: `early_blocks`, or by default half.
    """

    min_size = 8
    early_blocks: Sequence[int] | None = None
    linear_std: float | None = None  # of the classifier's initial weights; by default torch's way

    def build(
        self, stem: nn.Module, stem_shape: StageShape, rows: Sequence[Row], num_classes: int, dropout: float
    ) -> None:
        self.rows, self.stem = rows, stem
        self.stages, self.stage_shapes = self._body(stem_shape, rows)
        self.head = ClassifierHead(self.stage_shapes[-1].channels, num_classes, dropout)
        self.initialise(self)

    @abstractmethod
    def make_stage(self, inputs: int, row: Row) -> tuple[nn.Sequential, int]:
        """The stage, and its output width."""

    def make_ending(self, inputs: int) -> tuple[nn.Module, int]:
        """What closes the last stage, and its output width."""
        return nn.Identity(), inputs

    def initialise(self, module: nn.Module) -> None:
        for layer in module.modules():
            if isinstance(layer, nn.Conv2d):
                self.initialise_conv(layer)
            elif isinstance(layer, nn.Linear):
                self.initialise_linear(layer)

    def initialise_conv(self, conv: nn.Conv2d) -> None:
        nn.init.kaiming_normal_(conv.weight, mode="fan_out")
        if conv.bias is not None:
            nn.init.zeros_(conv.bias)

    def initialise_linear(self, linear: nn.Linear) -> None:
        if self.linear_std:
            nn.init.normal_(linear.weight, std=self.linear_std)
            nn.init.zeros_(linear.bias)

    def forward_stages(self, images: Tensor) -> list[Tensor]:
        x, outputs = self.stem(images), []
        for stage in self.stages:
            outputs.append(x := stage(x))
        return outputs

    def fork_points(self) -> range:
        return range(1, len(self.rows))

    def default_forks(self) -> list[int]:
        """In front of the last two stages that halve the resolution, or of the last two stages."""
        halving = [fork for fork in self.fork_points() if self.rows[fork].stride > 1]
        return halving[:-3:-1] if len(halving) > 1 else super().default_forks()

    def grow_branch(self, fork: int) -> nn.Module:
        rows, defaults = self.rows[fork:], self.default_forks()
        if fork >= defaults[0]:
            rows = [self.widened(row) for row in rows]
        else:
            halves = [math.ceil(row.blocks / 2) for row in rows]
            counts = self.early_blocks if self.early_blocks and fork == defaults[-1] else halves
            rows = [replace(row, blocks=count) for row, count in zip(rows, counts, strict=True)]
        stages, shapes = self._body(self.stage_shapes[fork - 1], rows)
        branch = nn.Sequential(*stages, self.head.for_channels(shapes[-1].channels))
        self.initialise(branch)
        return branch

    def widened(self, row: Row) -> Row:
        return replace(row, width=2 * row.width)

    def _body(self, shape: StageShape, rows: Sequence[Row]) -> tuple[nn.ModuleList, list[StageShape]]:
        stages, shapes = [], []
        for row in rows:
            stage, channels = self.make_stage(shape.channels, row)
            stages.append(stage)
            shapes.append(shape := StageShape(channels, shape.stride * row.stride))
        ending, channels = self.make_ending(shape.channels)
        stages[-1].append(ending)
        return nn.ModuleList(stages), [*shapes[:-1], StageShape(channels, shape.stride)]


def scaled(channels: float, width: float, multiple: int = 1) -> int:
    return max(1, math.floor(channels * width / multiple + 0.5)) * multiple
