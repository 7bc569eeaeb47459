"""ParNet with a choice for each block of its streams."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from torch import nn

from lit_parnet.layers.choice import Choices, Chooser
from lit_parnet.layers.parnet import Block
from lit_parnet.models.backbone import Width
from lit_parnet.models.parnet import ParNet


class ParNetSpace(ParNet):
    """Only the finer streams may skip blocks, so the coarsest keeps every network at ParNet's depth."""

    def __init__(
        self,
        num_classes: int = 1000,
        choices: Choices = None,
        widths: Sequence[int] = (92, 192, 384, 1280),
        width: Width = 1.0,
        streams: int = 3,
        small_images: bool = False,
        whitening: bool = False,
        multi_branch: bool = True,
        dropout: float = 0.0,
    ) -> None:
        super().__init__(
            num_classes,
            widths,
            width,
            streams,
            None,
            small_images,
            whitening,
            multi_branch=multi_branch,
            dropout=dropout,
        )
        choose, style = Chooser(choices), self.style
        for number, stream in enumerate(self.streams, 1):
            assert isinstance(stream, nn.Sequential)
            block = partial(Block, channels := self.stage_shapes[number - 1].channels, channels)
            makers: dict[str, Callable[[], nn.Module]] = {
                "k3": partial(block, style),
                "k5": partial(block, style, size=5),
                "k3_halves": partial(block, style, groups=2),
                "k3_plain": partial(block, replace(style, sse=False)),
            }
            for index in range(len(stream)):
                stream[index] = choose(makers | ({"skip": nn.Identity} if number < streams else {}))
        choose.finish()
