"""AnyNet and RegNet (Radosavovic et al., "Designing Network Design Spaces", 2020), from torchvision's blocks."""

from collections.abc import Sequence

from torch import nn
from torchvision.models.regnet import ResBottleneckBlock
from torchvision.ops import Conv2dNormActivation

from lit_parnet.errors import UserError
from lit_parnet.layers.pooling import pool_channels_last
from lit_parnet.models.backbone import StageShape, Width, stage_widths
from lit_parnet.models.regnet_widths import fit_groups, generate_stages
from lit_parnet.models.staged import Row, Staged

_BOTTLENECKS = (0.25, 0.5, 1, 2, 4)


class AnyNet(Staged):
    """
    Args:
        g: Channels in a group: one value, or one for each stage.
        b: The bottleneck ratio, likewise.
        se: Y blocks, which add squeeze-and-excitation to X blocks.
        small_images: The stem and the first stage keep the resolution.
    """

    linear_std = 0.01

    def __init__(
        self,
        widths: Sequence[int],
        depths: Sequence[int],
        g: int | Sequence[int],
        num_classes: int = 1000,
        b: float | Sequence[float] = 1,
        se: bool = False,
        stem_width: int = 32,
        width: Width = 1.0,
        small_images: bool = False,
        dropout: float = 0.0,
    ) -> None:
        super().__init__()
        groups, ratios = (list(value) if isinstance(value, Sequence) else [value] * len(widths) for value in (g, b))
        if not 0 < len(widths) == len(depths) == len(groups) == len(ratios):
            raise UserError(f"widths {widths}, depths {depths}, g {g} and b {b} should have one value for each stage.")
        if not all(isinstance(value, int) and value > 0 for value in (*widths, *depths, *groups)):
            raise UserError(f"widths {widths}, depths {depths} and g {g} should be positive whole numbers.")
        if not set(ratios) <= set(_BOTTLENECKS):
            raise UserError(f"b should be among {', '.join(map(str, _BOTTLENECKS))}, not {b}.")
        self.se, shape = se, StageShape(stem_width, 1 if small_images else 2)
        rows: list[Row] = []
        stages = zip(widths, stage_widths(width, len(widths)), depths, groups, ratios, strict=True)
        for channels, factor, depth, group_width, ratio in stages:
            channels, group_width = fit_groups(channels * factor, ratio, int(group_width))
            rows.append(Row(channels, depth, 2 if rows else shape.stride, 1 / ratio, group_width))
        self.build(Conv2dNormActivation(3, stem_width, 3, shape.stride), shape, rows, num_classes, dropout)

    def make_stage(self, inputs: int, row: Row) -> tuple[nn.Sequential, int]:
        stage = nn.Sequential()
        for channels, stride in row.block_shapes(inputs):
            se_ratio = max(0.25, 1 / channels) if self.se else None
            layers = nn.BatchNorm2d, nn.ReLU
            stage.append(
                ResBottleneckBlock(channels, row.width, stride, *layers, row.group_width, row.expansion, se_ratio)
            )
        return pool_channels_last(stage), row.width


class RegNet(AnyNet):
    """The AnyNet whose stages `generate_stages` gives."""

    def __init__(
        self,
        d: int,
        w0: int,
        wa: float,
        wm: float,
        g: int,
        num_classes: int = 1000,
        b: float = 1,
        se: bool = False,
        stem_width: int = 32,
        width: Width = 1.0,
        small_images: bool = False,
        dropout: float = 0.0,
    ) -> None:
        super().__init__(
            *generate_stages(d, w0, wa, wm), g, num_classes, b, se, stem_width, width, small_images, dropout
        )
