"""Classifiers that train beside a network and are then discarded: DHM's side branches, and mutual learning's peers."""

from collections.abc import Sequence

from torch import Tensor, nn

from lit_parnet.config.plugins import accepted_arguments, is_class_path
from lit_parnet.errors import UserError
from lit_parnet.models.backbone import Backbone
from lit_parnet.models.card import ModelCard, card_of
from lit_parnet.models.registry import create_model, find_entry, is_for_small_images


class SideBranches(nn.ModuleDict):
    """Fork k reads the output of the backbone's stage k, counted from 1. The latest fork comes first."""

    def __init__(self, network: nn.Module, forks: Sequence[int] | None = None) -> None:
        valid = network.fork_points() if isinstance(network, Backbone) else ()
        if not (valid and isinstance(network, Backbone)):
            raise UserError(
                f"{type(network).__name__} cannot grow side branches. ParNet, EfficientNetV2, RegNet, AnyNet, ResNet, "
                "WRN, DenseNet, MobileNetV2 and any Backbone with grow_branch can. dhm.mode mutual works with all."
            )
        self.forks = sorted(forks or network.default_forks(), reverse=True)
        if not set(self.forks) <= set(valid) or len(set(self.forks)) < len(self.forks):
            raise UserError(f"dhm.forks is {list(forks or ())}, but should be distinct ones among {list(valid)}.")
        super().__init__({f"fork{fork}": network.grow_branch(fork) for fork in self.forks})

    def forward(self, network: Backbone, images: Tensor) -> list[Tensor]:
        stages = network.forward_stages(images)
        sides = (branch(stages[fork - 1]) for fork, branch in zip(self.forks, self.values(), strict=True))
        return [network.head(stages[-1]), *sides]


class Peers(nn.ModuleDict):
    """Freshly initialised networks: the named ones, or one more of the main network's kind."""

    def __init__(self, network: nn.Module, names: Sequence[str] = ()) -> None:
        card = card_of(network)
        super().__init__({f"peer{number}": _peer(name, card) for number, name in enumerate(names or [card.name], 1)})

    def forward(self, network: nn.Module, images: Tensor) -> list[Tensor]:
        return [member(images) for member in (network, *self.values())]


def _peer(name: str, main: ModelCard) -> nn.Module:
    if name == main.name:
        return create_model(name, main.num_classes, **main.options)
    if is_class_path(name):  # a checkpoint can name peers, and must not be able to import them
        raise UserError(f"dhm.peers takes model names, not the class path {name}.")
    is_small = is_for_small_images(main.name, main.options)
    has_small_form = "small_images" in accepted_arguments(find_entry(name).build)
    return create_model(name, main.num_classes, **{"small_images": True} if is_small and has_small_form else {})
