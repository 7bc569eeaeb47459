"""The space of Single Path One-Shot (Guo et al., 2020): four ShuffleNetV2 blocks to choose from in each layer."""

from collections.abc import Sequence
from functools import partial

import torch
from torch import Tensor, nn

from lit_parnet.errors import UserError
from lit_parnet.layers.branches import ConvNorm
from lit_parnet.layers.choice import Choices, Chooser
from lit_parnet.models.backbone import StageShape, Width, stage_widths
from lit_parnet.models.staged import Row, Staged, scaled

_WIDTHS = 16, 64, 160, 320, 640, 1024  # the stem, four stages and the head
_CANDIDATES = {"k3": (3, False), "k5": (5, False), "k7": (7, False), "xception": (3, True)}


class Spos(Staged):
    """With `small_images`, the stem and the last stage keep the resolution."""

    def __init__(
        self,
        num_classes: int = 1000,
        choices: Choices = None,
        blocks: Sequence[int] = (4, 4, 8, 4),
        width: Width = 1.0,
        small_images: bool = False,
        dropout: float = 0.1,
    ) -> None:
        super().__init__()
        if len(blocks) != 4 or min(blocks) < 1:
            raise UserError(f"spos needs four positive block counts, not {blocks}.")
        factors = stage_widths(width, len(_WIDTHS))
        stem_width, *widths, self.last_width = (scaled(*own, 4) for own in zip(_WIDTHS, factors, strict=True))
        rows: list[Row] = []
        for channels, count, stride in zip(widths, blocks, (2, 2, 2, 1 if small_images else 2), strict=True):
            rows.append(Row(max(channels, (rows[-1].width if rows else stem_width) + 4), count, stride))
        shape = StageShape(stem_width, 1 if small_images else 2)
        stem = nn.Sequential(ConvNorm(3, stem_width, 3, shape.stride), nn.ReLU())
        self.choose = Chooser(choices)
        self.build(stem, shape, rows, num_classes, dropout)
        self.choose.finish()
        self.head.linear.register_parameter("bias", None)

    def make_stage(self, inputs: int, row: Row) -> tuple[nn.Sequential, int]:
        stage = nn.Sequential()
        for channels, stride in row.block_shapes(inputs):
            block = partial(ShuffleBlock, channels, row.width, stride)
            stage.append(self.choose({name: partial(block, *form) for name, form in _CANDIDATES.items()}))
        return stage, row.width

    def make_ending(self, inputs: int) -> tuple[nn.Module, int]:
        return nn.Sequential(ConvNorm(inputs, self.last_width, 1), nn.ReLU()), self.last_width

    def initialise(self, module: nn.Module) -> None:
        """torch's defaults stay."""


class ShuffleBlock(nn.Module):
    """A block that keeps its width transforms the odd channels only. Any other feeds all to two paths."""

    def __init__(self, inputs: int, outputs: int, stride: int, size: int, xception: bool) -> None:
        super().__init__()
        own, inner = inputs // 2 if inputs == outputs else inputs, outputs // 2
        if xception:
            layers = [*_separable(own, inner, 3, stride), *_separable(inner, inner, 3)]
            layers += _separable(inner, outputs - own, 3)
        else:
            layers = [ConvNorm(own, inner, 1), nn.ReLU(), *_separable(inner, outputs - own, size, stride)]
        self.main = nn.Sequential(*layers)
        self.side = None if inputs == outputs else nn.Sequential(*_separable(inputs, inputs, size, stride))

    def forward(self, x: Tensor) -> Tensor:
        if self.side is not None:
            return torch.cat([self.side(x), self.main(x)], dim=1)
        even, odd = (half.contiguous().movedim(-1, 1) for half in x.movedim(1, -1).unflatten(3, (-1, 2)).unbind(4))
        return torch.cat([even, self.main(odd)], dim=1)


def _separable(inputs: int, outputs: int, size: int, stride: int = 1) -> list[nn.Module]:
    return [ConvNorm(inputs, inputs, size, stride, groups=inputs), ConvNorm(inputs, outputs, 1), nn.ReLU()]
