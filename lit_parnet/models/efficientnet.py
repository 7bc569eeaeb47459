"""EfficientNetV2 (Tan and Le, 2021): a stage table over torchvision's MBConv and Fused-MBConv blocks."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from torch import nn
from torchvision.models.efficientnet import FusedMBConv, FusedMBConvConfig, MBConv, MBConvConfig
from torchvision.ops import Conv2dNormActivation, StochasticDepth

from lit_parnet.errors import UserError, unknown
from lit_parnet.layers.convs import SamePaddedConv
from lit_parnet.layers.pooling import pool_channels_last
from lit_parnet.models.backbone import StageShape, Width, stage_widths
from lit_parnet.models.staged import Row, Staged, scaled

_STRIDES, _EXPANSIONS = (1, 2, 2, 2, 1, 2, 1), (1, 4, 4, 4, 6, 6, 6)
_V1_EXPANSIONS, _V1_KERNELS = (1, 6, 6, 6, 6, 6, 6), (3, 3, 5, 3, 5, 5, 3)
TABLES = {  # the stem's width, then each stage's width and blocks
    "v1": (32, [(16, 1), (24, 2), (40, 2), (80, 3), (112, 3), (192, 4), (320, 1)]),
    "base": (32, [(16, 1), (32, 2), (48, 2), (96, 3), (112, 5), (192, 8)]),
    "s": (24, [(24, 2), (48, 4), (64, 4), (128, 6), (160, 9), (256, 15)]),
    "m": (24, [(24, 3), (48, 5), (80, 5), (160, 7), (176, 14), (304, 18), (512, 5)]),
    "l": (32, [(32, 4), (64, 7), (96, 7), (192, 10), (224, 19), (384, 25), (640, 7)]),
    "xl": (32, [(32, 4), (64, 8), (96, 8), (192, 16), (256, 24), (512, 32), (640, 8)]),
}
_NORM = partial(nn.BatchNorm2d, eps=1e-3)


class EfficientNetV2(Staged):
    """
    Args:
        table: One of `TABLES`, with widths multiplied by `base_width * width` and block counts by `depth`.
        fused_stages: This many leading stages are Fused-MBConv.
        stages: In place of the table's rows: the fields of a `Row` for each stage.
        stochastic_depth: Block i of n is dropped with i / n of this chance.
        small_images: The stem and the second stage keep the resolution.
        same_padding: Pad strided convolutions as TensorFlow does, which the published weights expect.
    """

    def __init__(
        self,
        table: str,
        num_classes: int = 1000,
        base_width: float = 1.0,
        width: Width = 1.0,
        depth: float = 1.0,
        fused_stages: int = 3,
        stages: Sequence[Mapping[str, Any]] | None = None,
        stochastic_depth: float = 0.2,
        small_images: bool = False,
        same_padding: bool = False,
        dropout: float = 0.2,
    ) -> None:
        super().__init__()
        if table not in TABLES:
            raise unknown("stage table", table, TABLES)
        stem_width, cells = TABLES[table]
        if not 0 <= fused_stages <= len(cells):
            raise UserError(f"fused_stages should be 0 to {len(cells)} for this network, not {fused_stages}.")
        rows = [Row(*cell, _STRIDES[i], _EXPANSIONS[i], fused=i < fused_stages) for i, cell in enumerate(cells)]
        if table == "v1":
            rows = [replace(row, expansion=_V1_EXPANSIONS[i], kernel=_V1_KERNELS[i]) for i, row in enumerate(rows)]
        rows[1] = replace(rows[1], stride=1 if small_images else 2)
        rows = [Row(**stage) for stage in stages] if stages else rows
        *factors, last = (base_width * factor for factor in stage_widths(width, len(rows) + 1))
        rows = [
            replace(row, width=scaled(row.width, factor, 8), blocks=math.ceil(round(row.blocks * depth, 6)))
            for row, factor in zip(rows, factors, strict=True)
        ]
        self.last_width = scaled(1280, last, 8)
        shape = StageShape(scaled(stem_width, factors[0], 8), 1 if small_images else 2)
        stem = Conv2dNormActivation(3, shape.channels, 3, shape.stride, norm_layer=_NORM, activation_layer=nn.SiLU)
        self.build(stem, shape, rows, num_classes, dropout)
        drops = [layer for layer in self.modules() if isinstance(layer, StochasticDepth)]
        for index, drop in enumerate(drops):
            drop.p = stochastic_depth * index / len(drops)
        if same_padding:
            SamePaddedConv.put_into(self)

    def make_stage(self, inputs: int, row: Row) -> tuple[nn.Sequential, int]:
        block, describe = (FusedMBConv, FusedMBConvConfig) if row.fused else (MBConv, MBConvConfig)
        stage = nn.Sequential()
        for channels, stride in row.block_shapes(inputs):
            stage.append(block(describe(row.expansion, row.kernel, stride, channels, row.width, 1), 0.0, _NORM))
        return pool_channels_last(stage), row.width

    def make_ending(self, inputs: int) -> tuple[nn.Module, int]:
        return Conv2dNormActivation(
            inputs, self.last_width, 1, norm_layer=_NORM, activation_layer=nn.SiLU
        ), self.last_width

    def initialise_conv(self, conv: nn.Conv2d) -> None:
        super().initialise_conv(conv)
        conv.weight.data *= math.sqrt(conv.groups)  # a depthwise kernel's fan-out counts one channel

    def initialise_linear(self, linear: nn.Linear) -> None:
        nn.init.uniform_(linear.weight, -(linear.out_features**-0.5), linear.out_features**-0.5)
        nn.init.zeros_(linear.bias)
