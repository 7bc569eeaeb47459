"""timm's networks and published weights. timm is an extra."""

import re
from types import ModuleType
from typing import Any

from torch import Tensor, nn
from torch.utils._pytree import tree_leaves

from lit_parnet.errors import UserError, first_line, unknown
from lit_parnet.layers.pooling import pool_channels_last
from lit_parnet.models.backbone import Backbone, StageShape
from lit_parnet.models.imagenet import SYNSETS
from lit_parnet.preprocessing import Preprocessing

TIMM_PREFIX = "timm/"


class TimmNetwork(Backbone):
    def __init__(
        self, name: str, num_classes: int = 1000, dropout: float = 0.0, stochastic_depth: float | None = None
    ) -> None:
        super().__init__()
        self.body = _timm().create_model(name, num_classes=num_classes, drop_path_rate=stochastic_depth)
        pool_channels_last(self.body)
        # Many of timm's networks keep their rate in a plain number, which progressive learning could not find.
        self.dropout = nn.Dropout(dropout)
        for classifier in tree_leaves(self.body.get_classifier()):
            classifier.register_forward_pre_hook(self._drop)
        settings = timm_settings(name)
        self.fixed_size = tuple(settings.input_size[1:]) if settings.fixed_input_size else None
        self.stage_shapes = [
            StageShape(info["num_chs"], info["reduction"]) for info in getattr(self.body, "feature_info", [])
        ]

    def forward_stages(self, images: Tensor) -> list[Tensor]:
        return self.body.forward_intermediates(images, intermediates_only=True)

    def forward(self, images: Tensor) -> Tensor:
        return super().forward(images) if hasattr(self, "head") else self.body(images)

    def drop_head(self) -> float:
        if not hasattr(self.body, "prune_intermediate_layers"):
            raise UserError("timm does not give this network's stages.")
        self.body.prune_intermediate_layers([-1], prune_norm=True, prune_head=True)
        return self.dropout.p

    def _drop(self, classifier: nn.Module, inputs: tuple[Tensor]) -> Tensor:
        return self.dropout(inputs[0])


def timm_settings(name: str) -> Any:
    """What timm knows of `name`'s weights. Only registered names pass: timm would also open paths and repositories."""
    timm = _timm()
    if not timm.is_model(name):
        raise unknown("timm model", name, timm.list_models())
    try:
        return timm.models.get_pretrained_cfg(name) or timm.models.PretrainedCfg()
    except RuntimeError:
        raise unknown("timm weights", name, timm.list_pretrained(name.partition(".")[0] + ".*")) from None


def timm_preprocessing(name: str, at_test_size: bool = False) -> Preprocessing:
    settings = timm_settings(name)
    interpolation: Any = "bilinear" if settings.interpolation == "bilinear" else "bicubic"
    size, squash = settings.input_size[1:], settings.crop_mode == "squash"
    crop_fraction = settings.crop_pct
    if at_test_size and settings.test_input_size:
        size, crop_fraction = settings.test_input_size[1:], settings.test_crop_pct or crop_fraction
    return Preprocessing(size, crop_fraction, settings.mean, settings.std, interpolation, squash)


def timm_class_names(name: str) -> tuple[str, ...] | None:
    settings = timm_settings(name)
    return SYNSETS if settings.num_classes == len(SYNSETS) else None


def download_weights(name: str) -> dict[str, Tensor]:
    if not timm_settings(name).has_weights:
        raise UserError(f"timm has no pretrained weights for {name}.")
    try:
        return _timm().create_model(name, pretrained=True).state_dict()
    except Exception as error:  # the hub's client has many kinds
        raise UserError(f"cannot download the weights of timm/{name}: {first_line(error)}") from error


def copy_in_order(weights: dict[str, Tensor], network: nn.Module) -> None:
    """Load another library's weights for the same architecture, matching the tensors by position. All or none."""
    keys, own = list(weights), network.state_dict()
    if not isinstance(network, TimmNetwork):
        keys = _shortcuts_first(keys)
    if [weights[key].shape for key in keys] != [tensor.shape for tensor in own.values()]:
        raise UserError("the published weights do not fit this network. Keep its shape, or set model.pretrained false.")
    network.load_state_dict({name: weights[key] for name, key in zip(own, keys, strict=True)})


def _shortcuts_first(keys: list[str]) -> list[str]:
    """timm's RegNet blocks list their shortcut last, and torchvision's first."""
    blocks = [match[0] if (match := re.match(r"s\d+\.b\d+\.", key)) else key for key in keys]
    starts = {block: index for index, block in reversed(list(enumerate(blocks)))}
    place = {key: (starts[block], ".downsample." not in key) for key, block in zip(keys, blocks, strict=True)}
    return sorted(keys, key=place.__getitem__)


def _timm() -> ModuleType:
    try:
        import timm
    except ImportError:
        raise UserError('this model needs timm. In the checkout, run: pip install ".[timm]"') from None
    return timm
