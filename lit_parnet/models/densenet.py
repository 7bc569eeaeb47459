"""DenseNet (Huang et al., 2017), plain and with bottlenecks and compression."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import repeat

import torch
from torch import Tensor, nn

from lit_parnet.models.backbone import Backbone, StageShape, Width, stage_widths
from lit_parnet.models.resnet import imagenet_stem
from lit_parnet.models.staged import Row, Staged, scaled


class DenseNet(Staged):
    """A stage is a dense block and the transition after it, so side branches fork behind transitions, as DHM's do.

    Args:
        compressed: DenseNet-BC: bottlenecks of four times the growth, and transitions that halve the width.
        late_blocks: Layers in DHM's late branch, which has three times the growth; by default the last stage's.
    """

    def __init__(
        self,
        blocks: Sequence[int],
        growth: int,
        num_classes: int = 1000,
        compressed: bool = True,
        small_images: bool = False,
        early_blocks: Sequence[int] | None = None,
        late_blocks: int | None = None,
        width: Width = 1.0,
        dropout: float = 0.0,
    ) -> None:
        super().__init__()
        self.compressed, self.early_blocks, self.late_blocks = compressed, early_blocks, late_blocks
        growths = [scaled(growth, factor) for factor in stage_widths(width, len(blocks))]
        channels = 2 * growths[0] if compressed else 16
        plain_stem = nn.Conv2d(3, channels, 3, padding=1, bias=False), StageShape(channels, 1)
        rows = [*map(Row, growths, blocks[:-1], repeat(2)), Row(growths[-1], blocks[-1])]
        self.build(*plain_stem if small_images else imagenet_stem(channels, False), rows, num_classes, dropout)

    def make_stage(self, inputs: int, row: Row) -> tuple[nn.Sequential, int]:
        stage = nn.Sequential(
            *(_Layer(inputs + index * row.width, row.width, self.compressed) for index in range(row.blocks))
        )
        channels = inputs + row.blocks * row.width
        if row.stride == 1:
            return stage, channels
        outputs = channels // 2 if self.compressed else channels
        return stage.extend([*_activated_conv(channels, outputs, 1), nn.AvgPool2d(2, ceil_mode=True)]), outputs

    def make_ending(self, inputs: int) -> tuple[nn.Module, int]:
        return nn.Sequential(nn.BatchNorm2d(inputs), nn.ReLU(inplace=True)), inputs

    def default_forks(self) -> list[int]:
        return Backbone.default_forks(self)  # here a stage halves the resolution at its end

    def widened(self, row: Row) -> Row:
        return replace(row, width=3 * row.width, blocks=self.late_blocks or row.blocks)


class _Layer(nn.Module):
    def __init__(self, inputs: int, growth: int, bottleneck: bool) -> None:
        super().__init__()
        squeeze = _activated_conv(inputs, 4 * growth, 1) if bottleneck else []
        self.grow = nn.Sequential(*squeeze, *_activated_conv(4 * growth if bottleneck else inputs, growth, 3))

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([x, self.grow(x)], dim=1)


def _activated_conv(inputs: int, outputs: int, size: int) -> list[nn.Module]:
    return [
        nn.BatchNorm2d(inputs),
        nn.ReLU(inplace=True),
        nn.Conv2d(inputs, outputs, size, padding=size // 2, bias=False),
    ]
