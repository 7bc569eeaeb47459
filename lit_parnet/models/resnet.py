"""ResNets: torchvision's blocks in the ImageNet and CIFAR layouts, ParNet's wide shallow ones, and WRN."""

from collections.abc import Sequence

import torch.nn.functional as F
from torch import Tensor, nn
from torchvision.models.resnet import BasicBlock, Bottleneck

from lit_parnet.layers.pooling import channel_means
from lit_parnet.models.backbone import StageShape, Width, stage_widths
from lit_parnet.models.staged import Row, Staged, scaled


def imagenet_stem(
    channels: int, small_images: bool, activation: type[nn.Module] = nn.ReLU
) -> tuple[nn.Module, StageShape]:
    size, stride = (3, 1) if small_images else (7, 2)
    stem = nn.Sequential(
        nn.Conv2d(3, channels, size, stride, size // 2, bias=False), nn.BatchNorm2d(channels), activation()
    )
    return (
        (stem, StageShape(channels, 1))
        if small_images
        else (stem.append(nn.MaxPool2d(3, 2, 1)), StageShape(channels, 4))
    )


def _rows(
    widths: Sequence[int], blocks: Sequence[int], width: Width, expansion: float = 1, multiple: int = 1
) -> list[Row]:
    stages = enumerate(zip(widths, stage_widths(width, len(widths)), blocks, strict=True))
    return [
        Row(scaled(channels, factor, multiple), count, 2 if index else 1, expansion)
        for index, (channels, factor, count) in stages
    ]


class ResNet(Staged):
    """
    Args:
        bottleneck: A block's inner width as a share of its output. None gives basic blocks.
        sse: SiLU, and ParNet's gate on each shortcut.
        small_images: A 3x3 stem that keeps the resolution.
    """

    def __init__(
        self,
        blocks: Sequence[int],
        num_classes: int = 1000,
        widths: Sequence[int] = (64, 128, 256, 512),
        width: Width = 1.0,
        bottleneck: float | None = None,
        sse: bool = False,
        small_images: bool = False,
        dropout: float = 0.0,
    ) -> None:
        super().__init__()
        self.bottleneck, self.sse, self.activation = bottleneck, sse, nn.SiLU if sse else nn.ReLU
        self.early_blocks = -(-blocks[-2] // 2), min(2, blocks[-1])
        rows = _rows(widths, blocks, width, bottleneck or 1, multiple=4 if bottleneck else 1)
        stem_width = scaled(64, stage_widths(width, len(rows))[0])
        self.build(*imagenet_stem(stem_width, small_images, self.activation), rows, num_classes, dropout)

    def make_stage(self, inputs: int, row: Row) -> tuple[nn.Sequential, int]:
        return nn.Sequential(*(self._block(*shape, row) for shape in row.block_shapes(inputs))), row.width

    def _block(self, inputs: int, stride: int, row: Row) -> nn.Module:
        shortcut = nn.Sequential()
        if stride > 1 or inputs != row.width:
            shortcut.extend([nn.Conv2d(inputs, row.width, 1, stride, bias=False), nn.BatchNorm2d(row.width)])
        if self.sse:
            shortcut.append(_Gate(row.width))
        if self.bottleneck:
            block = Bottleneck(inputs, row.width // 4, stride, shortcut, base_width=round(256 * row.expansion))
        else:
            block = BasicBlock(inputs, row.width, stride, shortcut)
        if self.sse:
            block.relu = self.activation()
        return block


class CifarResNet(Staged):
    """He et al.'s CIFAR network, whose shortcuts have no parameters. It is 6 * `blocks` + 2 layers deep."""

    def __init__(
        self,
        blocks: int,
        num_classes: int = 1000,
        early_blocks: Sequence[int] | None = None,
        width: Width = 1.0,
        dropout: float = 0.0,
    ) -> None:
        super().__init__()
        self.early_blocks = early_blocks
        rows = _rows((16, 32, 64), [blocks] * 3, width)
        self.build(*imagenet_stem(rows[0].width, small_images=True), rows, num_classes, dropout)

    def make_stage(self, inputs: int, row: Row) -> tuple[nn.Sequential, int]:
        stage = nn.Sequential()
        for channels, stride in row.block_shapes(inputs):
            stage.append(BasicBlock(channels, row.width, stride, _PoolAndPad(row.width) if stride > 1 else None))
        return stage, row.width


class WideResNet(Staged):
    """Zagoruyko and Komodakis's WRN-`depth`-`factor`. `block_dropout` acts between a block's convolutions."""

    def __init__(
        self,
        depth: int,
        factor: int,
        num_classes: int = 1000,
        width: Width = 1.0,
        block_dropout: float = 0.0,
        dropout: float = 0.0,
    ) -> None:
        super().__init__()
        blocks, self.block_dropout = (depth - 4) // 6, block_dropout
        self.early_blocks = blocks, -(-blocks // 2)
        rows = _rows([factor * channels for channels in (16, 32, 64)], [blocks] * 3, width)
        self.build(nn.Conv2d(3, 16, 3, padding=1, bias=False), StageShape(16, 1), rows, num_classes, dropout)

    def make_stage(self, inputs: int, row: Row) -> tuple[nn.Sequential, int]:
        shapes = row.block_shapes(inputs)
        blocks = [_PreActivationBlock(channels, row.width, stride, self.block_dropout) for channels, stride in shapes]
        return nn.Sequential(*blocks), row.width

    def make_ending(self, inputs: int) -> tuple[nn.Module, int]:
        return nn.Sequential(nn.BatchNorm2d(inputs), nn.ReLU(inplace=True)), inputs


class _Gate(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.conv = nn.Conv2d(channels, channels, 1, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        return x * self.conv(channel_means(x)).sigmoid()


class _PoolAndPad(nn.Module):
    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.outputs = outputs

    def forward(self, x: Tensor) -> Tensor:
        return F.pad(F.avg_pool2d(x, 2, ceil_mode=True), (0, 0, 0, 0, 0, self.outputs - x.shape[1]))


class _PreActivationBlock(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int, dropout: float) -> None:
        super().__init__()
        self.activate = nn.Sequential(nn.BatchNorm2d(inputs), nn.ReLU(inplace=True))
        self.residual = nn.Sequential(
            nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False),
            nn.BatchNorm2d(outputs),
            nn.ReLU(inplace=True),
            nn.Dropout(dropout),
            nn.Conv2d(outputs, outputs, 3, 1, 1, bias=False),
        )
        self.projection = nn.Conv2d(inputs, outputs, 1, stride, bias=False) if stride > 1 or inputs != outputs else None

    def forward(self, x: Tensor) -> Tensor:
        activated = self.activate(x)
        return self.residual(activated) + (x if self.projection is None else self.projection(activated))
