"""Search spaces whose blocks mix the tokens and then the channels: a ViT, an MLP-Mixer, and a CNN-Transformer."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from torch import Tensor, nn

from lit_parnet.errors import UserError
from lit_parnet.layers.branches import ConvNorm
from lit_parnet.layers.choice import Choices, Chooser
from lit_parnet.layers.tokens import AcrossTokens, Attention, OnTokens, Patches, TokenNorm, perceptron
from lit_parnet.models.backbone import StageShape, Width, stage_widths
from lit_parnet.models.staged import Row, Staged, scaled

Makers = dict[str, Callable[[], nn.Module]]


class _TokenSpace(Staged):
    """A block is two layers of choice. In a stage's last block, both may be skipped if the stage has others."""

    ratios: Sequence[float]

    def lay_out(
        self, choices: Choices, stem: nn.Module, shape: StageShape, rows: list[Row], num_classes: int, dropout: float
    ) -> None:
        if not rows or min(row.blocks for row in rows) < 1:
            raise UserError("blocks should be a positive count for each stage.")
        self.choose = Chooser(choices)
        self.build(stem, shape, rows, num_classes, dropout)
        self.choose.finish()

    @abstractmethod
    def token_mixers(self, row: Row) -> Makers: ...

    def make_stage(self, inputs: int, row: Row) -> tuple[nn.Sequential, int]:
        stage = nn.Sequential()
        if (inputs, row.stride) != (row.width, 1):
            stage.append(ConvNorm(inputs, row.width, 2 * row.stride - 1, row.stride))
        channel_mixers = {
            f"mlp{ratio:g}": _on_tokens(row, partial(perceptron, row.width, ratio)) for ratio in self.ratios
        }
        for block in range(1, row.blocks + 1):
            skip: Makers = {"skip": nn.Identity} if 1 < block == row.blocks else {}
            stage.extend([self.choose(self.token_mixers(row) | skip), self.choose(channel_mixers | skip)])
        return stage, row.width

    def make_ending(self, inputs: int) -> tuple[nn.Module, int]:
        return TokenNorm(inputs), inputs

    def initialise(self, module: nn.Module) -> None:
        """torch's defaults stay."""


class VitSpace(_TokenSpace):
    """After AutoFormer-Tiny at its narrowest, with mean pooling. Its stages only group blocks of one shape."""

    def __init__(
        self,
        num_classes: int = 1000,
        choices: Choices = None,
        blocks: Sequence[int] = (7, 7),
        heads: Sequence[int] = (3, 4),
        ratios: Sequence[float] = (3.5, 4),
        width: float = 1.0,
        small_images: bool = False,
        dropout: float = 0.0,
    ) -> None:
        super().__init__()
        self.heads, self.head_width, self.ratios = heads, scaled(64, width, 8), ratios
        channels, (patch, side) = scaled(192, width, 8), _patches(small_images)
        rows = [Row(channels, count) for count in blocks]
        self.lay_out(choices, Patches(channels, patch, side), StageShape(channels, patch), rows, num_classes, dropout)

    def token_mixers(self, row: Row) -> Makers:
        return _attentions(row, self.heads, self.head_width)


class MlpSpace(_TokenSpace):
    """Around Mixer-S/16. Tokens are mixed by one linear layer, as in ResMLP, or by a perceptron."""

    def __init__(
        self,
        num_classes: int = 1000,
        choices: Choices = None,
        blocks: Sequence[int] = (4, 4),
        token_ratios: Sequence[float] = (1, 2),
        ratios: Sequence[float] = (2, 3, 4),
        width: float = 1.0,
        small_images: bool = False,
        dropout: float = 0.0,
    ) -> None:
        super().__init__()
        self.token_ratios, self.ratios = token_ratios, ratios
        channels, (patch, self.side) = scaled(512, width, 8), _patches(small_images)
        rows = [Row(channels, count) for count in blocks]
        self.lay_out(choices, Patches(channels, patch), StageShape(channels, patch), rows, num_classes, dropout)

    def token_mixers(self, row: Row) -> Makers:
        tokens = self.side**2
        layers: Makers = {"linear": partial(nn.Linear, tokens, tokens)}
        layers |= {f"tokens{ratio:g}": partial(perceptron, tokens, ratio) for ratio in self.token_ratios}
        return {name: _on_tokens(row, partial(self._across, make)) for name, make in layers.items()}

    def _across(self, make: Callable[[], nn.Module]) -> nn.Module:
        return AcrossTokens(self.side, make())


class HybridSpace(_TokenSpace):
    """A pyramid of separable convolutions, whose last two stages may use attention instead.

    With `small_images`, the stem halves the resolution once, and the last stage keeps it.
    """

    def __init__(
        self,
        num_classes: int = 1000,
        choices: Choices = None,
        blocks: Sequence[int] = (2, 2, 6, 2),
        kernels: Sequence[int] = (3, 5, 7),
        ratios: Sequence[float] = (2, 4),
        width: Width = 1.0,
        small_images: bool = False,
        dropout: float = 0.0,
    ) -> None:
        super().__init__()
        if any(size % 2 == 0 for size in kernels):
            raise UserError(f"kernels should be odd, not {kernels}.")
        self.kernels, self.ratios = kernels, ratios
        if len(blocks) != 4:
            raise UserError(f"hybrid_space needs four block counts, not {blocks}.")
        widths = [scaled(*own, 8) for own in zip((48, 96, 192, 384), stage_widths(width, 4), strict=True)]
        rows = list(map(Row, widths, blocks, (1, 2, 2, 1 if small_images else 2)))
        first, self.attends_from = widths[0], widths[2]
        stem = nn.Sequential(ConvNorm(3, first, 3, 2), nn.GELU())
        if not small_images:
            stem.append(ConvNorm(first, first, 3, 2))
        self.lay_out(choices, stem, StageShape(first, 2 if small_images else 4), rows, num_classes, dropout)

    def token_mixers(self, row: Row) -> Makers:
        convolutions: Makers = {f"k{size}": partial(SeparableMixer, row.width, size) for size in self.kernels}
        heads = [max(1, row.width // 32)] if row.width >= self.attends_from else []
        return convolutions | _attentions(row, heads, 32)


class SeparableMixer(nn.Sequential):
    def __init__(self, channels: int, size: int) -> None:
        super().__init__(
            ConvNorm(channels, channels, size, groups=channels), nn.GELU(), ConvNorm(channels, channels, 1)
        )

    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


def _patches(small_images: bool) -> tuple[int, int]:
    """A patch's side, and how many lie along an image of 32 or 224 px."""
    return (4, 8) if small_images else (16, 14)


def _attentions(row: Row, heads: Sequence[int], head_width: int) -> Makers:
    return {f"heads{count}": _on_tokens(row, partial(Attention, row.width, count, head_width)) for count in heads}


def _on_tokens(row: Row, make: Callable[[], nn.Module]) -> Callable[[], nn.Module]:
    return lambda: OnTokens(row.width, make())
