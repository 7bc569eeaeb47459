"""What must travel with a network's weights for them to be of use."""

from dataclasses import dataclass, field, replace
from typing import Any

from torch import nn

from lit_parnet.errors import UserError
from lit_parnet.preprocessing import Preprocessing
from lit_parnet.scores import Task


@dataclass(frozen=True)
class ModelCard:
    name: str
    num_classes: int
    options: dict[str, Any] = field(default_factory=dict)
    fused: bool = False
    trained: bool = False
    class_names: tuple[str, ...] | None = None
    preprocessing: Preprocessing | None = None
    holdout: dict[str, Any] | None = None  # which images of which set were kept from training
    task: Task = "classify"
    head: dict[str, Any] = field(default_factory=dict)  # a detector's arguments; `name` is then its backbone
    category_ids: tuple[int, ...] | None = None  # COCO's, for each class


def card_of(network: nn.Module) -> ModelCard:
    card = getattr(network, "model_card", None)
    if not isinstance(card, ModelCard):
        raise UserError(f"{type(network).__name__} has no model card. Build it with lit_parnet.create_model.")
    return card


def has_card(network: nn.Module) -> bool:
    return hasattr(network, "model_card")


def set_card(network: nn.Module, card: ModelCard) -> None:
    vars(network)["model_card"] = card


def update_card(network: nn.Module, **changes: Any) -> None:
    """Change the card, if the network has one."""
    if has_card(network):
        set_card(network, replace(card_of(network), **changes))
