"""ParNet (Goyal et al., "Non-deep Networks", 2022): parallel streams, joined late, twelve layers deep."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from torch import Tensor, nn

from lit_parnet.errors import UserError, unknown
from lit_parnet.layers.branches import ConvNorm
from lit_parnet.layers.parnet import Block, BlockStyle, Join
from lit_parnet.layers.whitening import PatchWhitening
from lit_parnet.models.backbone import Backbone, ClassifierHead, StageShape, Width, stage_widths
from lit_parnet.models.schedule import IMAGES, Step, run_in_order

ACTIVATIONS = {"silu": nn.SiLU, "relu": nn.ReLU}
JOINED_AT_DEPTH = 10  # the tail and the classifier follow

# The trunk halves the resolution from level to level. These levels carry a stream, by stream count.
# Three streams is the authors' network; the others are our reconstructions.
STREAM_LEVELS = {1: range(2, 3), 2: range(1, 3), 3: range(3), 4: range(4)}


class ParNet(Backbone):
    """Streams fork from a downsampling trunk, and join from the finest to the coarsest.

    Args:
        widths: Channels of the first three levels and of the tail. A fourth level doubles the third.
        width: Multiplies `widths`. Each is then rounded to an even number, for the joins' two groups.
        blocks: Blocks in each stream, finest first. By default, what depth 12 leaves room for.
        small_images: The CIFAR form: a stem that keeps the resolution, and a 1x1 tail.
        whitening: Make the first layer a fixed whitening of 2x2 patches. It halves the CIFAR form's resolution.
    """

    def __init__(
        self,
        num_classes: int = 1000,
        widths: Sequence[int] = (92, 192, 384, 1280),
        width: Width = 1.0,
        streams: int = 3,
        blocks: Sequence[int] | None = None,
        small_images: bool = False,
        whitening: bool = False,
        sse: bool = True,
        multi_branch: bool = True,
        activation: str = "silu",
        dropout: float = 0.0,
    ) -> None:
        super().__init__()
        if streams not in STREAM_LEVELS:
            raise UserError(f"ParNet has 1 to 4 streams, not {streams}.")
        if activation not in ACTIVATIONS:
            raise unknown("activation", activation, ACTIVATIONS)
        if len(widths) != 4 or min(widths) <= 0:
            raise UserError(f"ParNet needs four positive widths, not {widths}.")
        if blocks is not None and (len(blocks) != streams or min(blocks) < 0):
            raise UserError(f"ParNet with {streams} streams needs {streams} block counts, not {blocks}.")

        style = BlockStyle(sse, multi_branch, ACTIVATIONS[activation])
        fine, middle, coarse, last = scaled_widths(widths, width)
        levels = STREAM_LEVELS[streams]
        channels = [fine, middle, coarse, 2 * coarse][: levels.stop]
        stream_channels = channels[levels.start :]

        stem = _stem(fine, style, small_images, whitening)
        self.trunk = nn.ModuleList([stem, *(Block(a, b, style, stride=2) for a, b in pairwise(channels))])
        self.streams = nn.ModuleList(
            nn.Sequential(*(Block(stream, stream, style) for _ in range(count)))
            for stream, count in zip(stream_channels, blocks or block_counts(len(stem), levels), strict=True)
        )
        # The finest stream is brought down to the next one's shape; so is each join but the last.
        self.descent = Block(stream_channels[0], stream_channels[1], style, stride=2) if streams > 1 else nn.Identity()
        self.joins = nn.ModuleList(Join(a, b, style, stride=2) for a, b in pairwise(stream_channels[1:]))
        if streams > 1:
            self.joins.append(Join(channels[-1], channels[-1], style, stride=1))

        stem_stride = 4 if not small_images else 2 if whitening else 1
        strides = [stem_stride * 2**level for level in levels]
        last_stride = strides[-1] if small_images else 32
        self._make_tail = partial(_tail, channels[-1], last, style, small_images, last_stride // strides[-1])
        self.tail = self._make_tail()
        self.style, self._joins_its_streams = style, True
        self.head = ClassifierHead(last, num_classes, dropout)
        self.stage_shapes = [*map(StageShape, stream_channels, strides), StageShape(last, last_stride)]
        self.min_size = 8 if small_images else 32

    def schedule(self) -> list[Step]:
        """The streams' dependencies. Each stream has a lane, shared with the layers that lead into it."""
        steps: list[Step] = []
        first = len(self.trunk) - len(self.streams)
        for level, module in enumerate(self.trunk):
            steps.append(Step(f"level{level}", module, (steps[-1].name if steps else IMAGES,), max(0, level - first)))
        steps += [Step(f"stream{lane}", own, (f"level{first + lane}",), lane) for lane, own in enumerate(self.streams)]
        if not self._joins_its_streams:
            return steps
        steps.append(Step("descent", self.descent, ("stream0",), 0))
        for lane, join in enumerate(self.joins, 1):
            steps.append(Step(f"join{lane}", join, (f"stream{lane}", steps[-1].name), lane))
        return [*steps, Step("tail", self.tail, (steps[-1].name,), steps[-1].lane)]

    def forward_stages(self, images: Tensor) -> list[Tensor]:
        """Each stream's output, then the tail's."""
        values = run_in_order(self.schedule(), images)
        return [values[name] for name in values if name.startswith(("stream", "tail"))]

    def keep_pyramid(self) -> list[int]:
        """The streams; of four, the coarser three."""
        del self.head, self.tail, self.joins, self.descent, self.stage_shapes[-1]
        self._joins_its_streams = False
        for finest in range(len(self.streams) - 3):
            self.streams[finest] = nn.Sequential()
        return list(range(len(self.streams)))[-3:]

    def fork_points(self) -> range:
        return range(1, len(self.streams) + 1)

    def default_forks(self) -> list[int]:
        """The last two streams that have a coarser one after them; with fewer than three streams, all."""
        return [len(self.streams) - 1, len(self.streams) - 2] if len(self.streams) > 2 else super().default_forks()

    def grow_branch(self, fork: int) -> nn.Module:
        """From a stream's end: a downsampling and a RepVGG-SSE block for each coarser stream, then a tail."""
        widths = [shape.channels for shape in self.stage_shapes[fork - 1 : -1]]
        branch = nn.Sequential()
        for inputs, outputs in pairwise(widths):
            branch.extend([Block(inputs, outputs, self.style, stride=2), Block(outputs, outputs, self.style)])
        return branch.extend([self._make_tail(), self.head.for_channels(self.stage_shapes[-1].channels)])


def _tail(inputs: int, outputs: int, style: BlockStyle, small_images: bool, stride: int) -> nn.Module:
    if small_images:
        return nn.Sequential(ConvNorm(inputs, outputs, 1), style.activation())
    return Block(inputs, outputs, style, stride)


def _stem(channels: int, style: BlockStyle, small_images: bool, whitening: bool) -> nn.Sequential:
    stride = 1 if small_images else 2
    first = PatchWhitening.OUTPUTS if whitening else min(64, channels)
    stem = nn.Sequential(
        nn.Sequential(PatchWhitening(), style.activation()) if whitening else Block(3, first, style, stride),
        Block(first, channels, style, stride),
    )
    return stem.append(Block(channels, channels, style)) if small_images else stem


def scaled_widths(widths: Sequence[int], width: Width) -> list[int]:
    return [2 * max(1, round(own * factor / 2)) for own, factor in zip(widths, stage_widths(width, 4), strict=True)]


def block_counts(stem_depth: int, levels: range) -> list[int]:
    room = JOINED_AT_DEPTH - stem_depth - levels[-1]
    if len(levels) == 1:
        return [room]
    # Each finer stream starts one layer sooner and passes one more join. The finest gives a layer to its descent.
    return [room - 2] + [room - 1] * (len(levels) - 1)
