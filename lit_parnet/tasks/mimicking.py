"""The config's `dhm` section as companions and a loss."""

from torch import nn

from lit_parnet.config.settings import DhmSettings
from lit_parnet.losses.dhm import DHMLoss
from lit_parnet.models.companions import Peers, SideBranches


def build_mimicking(
    network: nn.Module, settings: DhmSettings, criterion: nn.Module
) -> tuple[SideBranches | Peers | None, DHMLoss]:
    if not settings.enabled or settings.mode == "baseline":
        return None, DHMLoss(0, criterion=criterion)
    companions = Peers(network, settings.peers) if settings.mode == "mutual" else SideBranches(network, settings.forks)
    # DHM sums over a head's teachers, and mutual learning averages.
    weight = {"dsl": 0, "dhm": settings.weight, "mutual": settings.weight / len(companions)}[settings.mode]
    return companions, DHMLoss(weight, settings.temperature, settings.direction, criterion)
