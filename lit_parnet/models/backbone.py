"""The contract that every network family keeps."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from torch import Tensor, nn

from lit_parnet.errors import UserError
from lit_parnet.layers.pooling import channel_means
from lit_parnet.preprocessing import Size, describe_size


class StageShape(NamedTuple):
    channels: int
    stride: int


Width = float | Sequence[float]


def stage_widths(width: Width, count: int) -> list[float]:
    """A multiplier for each stage. A list gives the last stages their own, and its first serves all before them."""
    given = list(width) if isinstance(width, Sequence) else [width]
    if not given or min(given) <= 0:
        raise UserError(f"width should be positive, not {width}.")
    return (given[:1] * count + given)[-count:]


def check_size(network: nn.Module, size: Size, key: str) -> None:
    if (fixed := getattr(network, "fixed_size", None)) not in (None, size):
        raise UserError(f"{key} is {describe_size(size)}, but the network takes only {describe_size(fixed)}.")
    if min(size) < smallest_input(network):
        raise UserError(f"{key} is {describe_size(size)}, below the network's minimum of {smallest_input(network)} px.")


def smallest_input(network: nn.Module) -> int:
    return getattr(network, "min_size", 1)


class ClassifierHead(nn.Module):
    def __init__(self, channels: int, num_classes: int, dropout: float = 0.0) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        self.linear = nn.Linear(channels, num_classes)

    def forward(self, features: Tensor) -> Tensor:
        return self.linear(self.dropout(channel_means(features).flatten(1)))

    def for_channels(self, channels: int) -> "ClassifierHead":
        """A fresh head for the same classes."""
        return ClassifierHead(channels, self.linear.out_features, self.dropout.p)


class Backbone(nn.Module, ABC):
    """Images in, logits out, with the feature maps on the way exposed for other heads."""

    stage_shapes: list[StageShape]
    head: ClassifierHead
    min_size: int = 1

    @abstractmethod
    def forward_stages(self, images: Tensor) -> list[Tensor]:
        """One feature map for each of `stage_shapes`, fine to coarse. The head reads the last."""

    def forward(self, images: Tensor) -> Tensor:
        return self.head(self.forward_stages(images)[-1])

    def drop_head(self) -> float:
        """Remove what comes after the stages. Returns the rate of its dropout."""
        rate = self.head.dropout.p
        del self.head
        return rate

    def keep_pyramid(self) -> list[int]:
        """Remove what a detector does not need. Returns the last stage at each of the three coarsest strides."""
        self.drop_head()
        return list({shape.stride: index for index, shape in enumerate(self.stage_shapes)}.values())[-3:]

    def fork_points(self) -> Sequence[int]:
        """The stages, counted from 1, from whose output a side branch can grow."""
        return ()

    def default_forks(self) -> list[int]:
        """The latest first."""
        return list(self.fork_points())[:-3:-1]

    def grow_branch(self, fork: int) -> nn.Module:
        """A fresh module from that stage's output to logits."""
        raise NotImplementedError
