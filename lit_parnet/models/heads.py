"""A classifier turned to another task."""

from dataclasses import replace
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from lit_parnet.errors import UserError
from lit_parnet.layers.pooling import channel_means
from lit_parnet.models.backbone import Backbone, ClassifierHead
from lit_parnet.models.card import card_of, set_card
from lit_parnet.models.detector import Detector
from lit_parnet.scores import TASK_NAMES, Task


class IdentityHead(ClassifierHead):
    """Names the person in training. In eval mode it gives the pooled features, at unit length."""

    def forward(self, features: Tensor) -> Tensor:
        if self.training:
            return super().forward(features)
        pooled = channel_means(features).flatten(1)
        return F.normalize(pooled.to(torch.promote_types(pooled.dtype, torch.float32)))  # 16 bits would blur the ranks

    def drop_classifier(self) -> None:
        self.add_module("linear", nn.Identity())


def for_task(network: nn.Module, task: Task, num_classes: int, head: dict[str, Any]) -> nn.Module:
    """Takes the classifier apart. `head` holds a detector's arguments."""
    if task == "classify":
        return network
    card = card_of(network)
    if not (isinstance(network, Backbone) and network.stage_shapes):
        raise UserError(f"{TASK_NAMES[task]} needs a Backbone's stages, and {card.name} has none.")
    if task == "detect":
        del vars(network)["model_card"]
        network = Detector(network, num_classes, **head)
    else:
        dropout = network.drop_head()
        network.head = IdentityHead(network.stage_shapes[-1].channels, num_classes, dropout)
    set_card(network, replace(card, task=task, head=head, num_classes=num_classes, class_names=None))
    return network
