"""What callbacks ask of a Trainer and its module."""

import math

from pytorch_lightning import LightningModule, Trainer
from torch import nn

from lit_parnet.errors import UserError


def network_of(module: LightningModule) -> nn.Module:
    """A user's own LightningModule may be the network itself."""
    return getattr(module, "network", module)


def total_steps(trainer: Trainer) -> int:
    steps = trainer.estimated_stepping_batches
    if not 0 < steps < math.inf:
        raise UserError("schedules need to know the length of the run. Set the Trainer's max_steps.")
    return int(steps)


def step_at(trainer: Trainer, epoch: int, position: int) -> int:
    """The optimiser step that a batch will belong to."""
    accumulated = trainer.accumulate_grad_batches
    return epoch * math.ceil(trainer.num_training_batches / accumulated) + position // accumulated


def is_logged_step(trainer: Trainer) -> bool:
    """Before a step: whether the loggers will record it. Logging costs time even when they do not."""
    every = trainer.log_every_n_steps  # type: ignore[attr-defined]
    return every > 0 and (trainer.global_step + 1) % every == 0
