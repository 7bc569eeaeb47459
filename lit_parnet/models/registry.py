"""Model names, and how each is built."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from torch import nn

from lit_parnet.config.plugins import construct, import_class, is_class_path
from lit_parnet.errors import unknown
from lit_parnet.models.card import ModelCard, set_card
from lit_parnet.models.parnet import ParNet
from lit_parnet.preprocessing import Preprocessing, as_size


class Entry(NamedTuple):
    build: Callable[..., nn.Module]
    image_size: int = 224


def _cifar_parnet(w: int) -> Entry:
    return Entry(partial(ParNet, widths=(w, 2 * w, 4 * w, 4 * w), small_images=True), image_size=32)


MODELS: dict[str, Entry] = {
    "parnet": Entry(ParNet),  # for widths of your own
    "parnet_s": Entry(partial(ParNet, widths=(92, 192, 384, 1280))),
    "parnet_m": Entry(partial(ParNet, widths=(128, 256, 512, 2048))),
    "parnet_l": Entry(partial(ParNet, widths=(160, 320, 640, 2560), dropout=0.1)),
    "parnet_xl": Entry(partial(ParNet, widths=(200, 400, 800, 3200), dropout=0.1)),
    # The CIFAR networks were never released. These widths are a reconstruction.
    "parnet_cifar_tiny": _cifar_parnet(16),
    "parnet_cifar_s": _cifar_parnet(32),
    "parnet_cifar_m": _cifar_parnet(108),
    "parnet_cifar_l": _cifar_parnet(160),
}


def find_entry(name: str) -> Entry:
    """The entry of a model name, or of a class path such as `my_nets.Net`."""
    if name in MODELS:
        return MODELS[name]
    if is_class_path(name):
        return Entry(import_class(name, nn.Module))
    raise unknown("model", name, MODELS)


def create_model(name: str, num_classes: int = 1000, **options: Any) -> nn.Module:
    """A freshly initialised network. `options` go to its constructor, for example `width=0.5` or `streams=2`."""
    network = construct(find_entry(name).build, name, {"num_classes": num_classes, **options})
    set_card(network, ModelCard(name, num_classes, options))
    return network


def default_preprocessing(name: str) -> Preprocessing:
    return Preprocessing(as_size(find_entry(name).image_size))
