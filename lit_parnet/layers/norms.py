"""Batch norms' running statistics."""

from torch import nn


def forget_initial_statistics(network: nn.Module) -> None:
    """Give each norm that has seen one batch exactly that batch's statistics.

    The initial mean of 0 and variance of 1 take some hundred steps to fade. A shorter run would evaluate at chance.
    """
    for norm in network.modules():
        if isinstance(norm, nn.BatchNorm2d) and norm.momentum and norm.num_batches_tracked == 1:
            assert norm.running_mean is not None and norm.running_var is not None  # noqa: PT018
            norm.running_mean.div_(norm.momentum)
            norm.running_var.sub_(1 - norm.momentum).div_(norm.momentum).clamp_(min=0)
