"""Batch norms' running statistics."""

from collections.abc import Iterable
from typing import Any

from torch import nn
from torch.nn.modules.batchnorm import _BatchNorm


def untrained_norms(network: nn.Module) -> list[Any]:
    """Told by their values: weights ported from elsewhere often have a count of 0 batches."""
    norms: list[Any] = [layer for layer in network.modules() if isinstance(layer, _BatchNorm)]
    tracking = (norm for norm in norms if norm.track_running_stats and norm.momentum)
    return [norm for norm in tracking if (norm.running_mean == 0).all() and (norm.running_var == 1).all()]


def forget_initial_statistics(norms: Iterable[Any]) -> None:
    """Give norms that were untrained, and have now seen one batch, exactly that batch's statistics.

    The initial mean of 0 and variance of 1 take some hundred steps to fade. A shorter run would evaluate at chance.
    """
    for norm in norms:
        if norm.num_batches_tracked == 1:
            norm.running_mean.div_(norm.momentum)
            norm.running_var.sub_(1 - norm.momentum).div_(norm.momentum).clamp_(min=0)
