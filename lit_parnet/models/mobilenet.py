"""MobileNetV2 (Sandler et al., 2018), from torchvision's blocks."""

from dataclasses import replace

from torch import nn
from torchvision.models._utils import _make_divisible
from torchvision.models.mobilenetv2 import InvertedResidual
from torchvision.ops import Conv2dNormActivation

from lit_parnet.models.backbone import StageShape, Width, stage_widths
from lit_parnet.models.staged import Row, Staged

_TABLE = [
    Row(16, 1),
    *(Row(*row, expansion=6) for row in [(24, 2, 2), (32, 3, 2), (64, 4, 2), (96, 3, 1), (160, 3, 2), (320, 1, 1)]),
]


class MobileNetV2(Staged):
    """With `small_images`, the stem and the second stage keep the resolution."""

    linear_std = 0.01

    def __init__(
        self, num_classes: int = 1000, width: Width = 1.0, small_images: bool = False, dropout: float = 0.2
    ) -> None:
        super().__init__()
        factors = stage_widths(width, len(_TABLE))
        self.last_width = _make_divisible(1280 * max(1, factors[-1]), 8)
        rows = [
            replace(row, width=_make_divisible(row.width * own, 8)) for row, own in zip(_TABLE, factors, strict=True)
        ]
        shape = StageShape(_make_divisible(32 * factors[0], 8), 1 if small_images else 2)
        rows[1] = replace(rows[1], stride=shape.stride)
        stem = Conv2dNormActivation(3, shape.channels, 3, shape.stride, activation_layer=nn.ReLU6)
        self.build(stem, shape, rows, num_classes, dropout)

    def make_stage(self, inputs: int, row: Row) -> tuple[nn.Sequential, int]:
        blocks = [
            InvertedResidual(channels, row.width, stride, row.expansion)
            for channels, stride in row.block_shapes(inputs)
        ]
        return nn.Sequential(*blocks), row.width

    def make_ending(self, inputs: int) -> tuple[nn.Module, int]:
        return Conv2dNormActivation(inputs, self.last_width, 1, activation_layer=nn.ReLU6), self.last_width
