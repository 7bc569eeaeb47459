"""The settings of `search`: those of `train`, which say how the winner is to be trained, and two more sections."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from lit_parnet.config.loading import from_layers
from lit_parnet.config.resolve import Layer, resolve
from lit_parnet.config.settings import Config
from lit_parnet.config.studies import Factor
from lit_parnet.config.types import Cost, Count, Method, Positive, Settings, Share, Whole


class SearchSettings(Settings):
    method: Literal["supernet", "training_aware"] = "supernet"
    """Score networks with a supernet's weights; or train each briefly, as EfficientNetV2's search does."""
    expansion: Literal["dbb", "orepa", "sgs", "none"] = "dbb"
    """The supernet's operations train as diverse branches, as scaled kernels, with scaled gradients, or alone."""
    length: Factor = 0.5
    """The length of the supernet's run, or of each network's, as a multiple of the winner's."""
    macs: Cost | None = None
    """The most multiply-adds of the fused network, such as 330M."""
    params: Cost | None = None
    """The most parameters."""
    depth: Count | None = None
    """The greatest depth."""
    latency_ms: Positive | None = None
    """The longest time for one image, measured in plain float32 torch on the training device."""
    strategy: Literal["evolution", "random"] = "evolution"
    """How networks are proposed."""
    generations: Annotated[Count, Field(le=100)] = 20
    """The first is random."""
    population: Annotated[Count, Field(le=200)] = 50
    """Networks scored in each generation."""
    parents: Count = 10
    """The best so far, from which mutants and crossovers are made."""
    mutation: Share = 0.1
    """The chance that a mutant's layer is drawn anew."""
    images: Count = 5000
    """Held-out images on which a network is scored."""
    calibration_images: Annotated[Count, Field(ge=2)] = 2048
    """Training images from which a network's norms are estimated before it is scored."""


class ReductionSettings(Method):
    rounds: Annotated[Count, Field(le=1000)] = 12
    """Evenly spaced in the supernet's run."""
    paths: Annotated[Count, Field(ge=2)] = 16
    """Networks scored in each round. The better ones' candidates are then sampled more often."""
    images: Count = 2000
    """Held-out images for each of a round's measurements, at most search.images."""
    removal_start: Share = 0.5
    """The share of the run from which each layer's weakest candidate loses a branch. Before, it is damped."""
    damping: Annotated[Positive, Field(le=1)] = 0.8
    """Multiplies a damped candidate's chance of being sampled."""
    threshold: Whole = 2
    """A weakest candidate with fewer extra branches than this is removed whole."""
    floor: Annotated[Positive, Field(le=1)] = 0.25
    """No candidate that is left is sampled less than this share of uniformly."""


class SearchConfig(Config):
    search: SearchSettings = SearchSettings()
    reduction: ReductionSettings = ReductionSettings()

    def for_training(self) -> Config:
        return Config.model_validate(self.model_dump(exclude=_OWN_SECTIONS))


_OWN_SECTIONS = SearchConfig.model_fields.keys() - Config.model_fields.keys()


def load_search(layers: Sequence[Layer]) -> SearchConfig:
    whole, config = resolve(SearchConfig, layers), from_layers(_for_training(layers))
    return SearchConfig(**config.model_dump(), search=whole.search, reduction=whole.reduction)


def _for_training(layers: Sequence[Layer]) -> list[Layer]:
    return [
        {key: value for key, value in layer.items() if str(key).partition(".")[0] not in _OWN_SECTIONS}
        for layer in layers
    ]
