"""Model names, and how each is built."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from torch import nn

from lit_parnet.config.plugins import accepted_arguments, construct, import_class, is_class_path
from lit_parnet.errors import UserError, unknown
from lit_parnet.layers.convs import SubsampledPointConv
from lit_parnet.models import published
from lit_parnet.models.card import ModelCard, set_card, update_card
from lit_parnet.models.ensemble import Ensemble
from lit_parnet.models.regnet_widths import PUBLISHED
from lit_parnet.preprocessing import Preprocessing, as_size


class Entry(NamedTuple):
    # A class of this package as "module.Class", imported on use because torchvision takes seconds; or any callable.
    builder: str | Callable[..., nn.Module]
    options: dict[str, Any] = {}
    image_size: int = 224
    weights: str | None = None  # timm's name for published weights

    @property
    def build(self) -> Callable[..., nn.Module]:
        if not isinstance(self.builder, str):
            return partial(self.builder, **self.options)
        module, _, name = self.builder.partition(".")
        return partial(getattr(import_module(f"lit_parnet.models.{module}"), name), **self.options)


def _ensemble(num_classes: int, member: str = "parnet_s", members: int = 2, **options: Any) -> Ensemble:
    if member not in MODELS or member == "ensemble":
        raise unknown("ensemble member", member, MODELS.keys() - {"ensemble"})
    if members not in range(2, 101):
        raise UserError(f"an ensemble has 2 to 100 members, not {members}.")
    return Ensemble(create_model(member, num_classes, **options) for _ in range(members))


def _parnet(*widths: int, dropout: float = 0) -> Entry:
    return Entry("parnet.ParNet", {"widths": widths, "dropout": dropout})


def _cifar_parnet(w: int) -> Entry:
    return Entry("parnet.ParNet", {"widths": (w, 2 * w, 4 * w, 4 * w), "small_images": True}, 32)


def _efficientnet(
    table: str, size: int, weights: str, dropout: float = 0.2, width: float = 1, depth: float = 1
) -> Entry:
    options = {"table": table, "base_width": width, "depth": depth, "dropout": dropout}
    return Entry("efficientnet.EfficientNetV2", options, size, f"tf_efficientnetv2_{weights}")


def _first_efficientnet(size: int, width: float, depth: float) -> Entry:
    options = {"table": "v1", "base_width": width, "depth": depth, "fused_stages": 0, "dropout": 0.4}
    return Entry("efficientnet.EfficientNetV2", options, size)


def _regnet(kind: str, size: str) -> Entry:
    hundreds_of_mf = round(float(size[:-2]) * (10 if size.endswith("gf") else 0.01))
    options = PUBLISHED[kind, size] | {"se": kind == "y"}
    return Entry("regnet.RegNet", options, weights=f"regnet{kind}_{hundreds_of_mf:03}.pycls_in1k")


def _resnet(*blocks: int, first: int = 64, **options: Any) -> Entry:
    return Entry("resnet.ResNet", {"blocks": blocks, "widths": [first * 2**stage for stage in range(4)], **options})


def _cifar_densenet(blocks: int, compressed: bool, early: tuple[int, int], late: int) -> Entry:
    options = {"blocks": [blocks] * 3, "growth": 12, "compressed": compressed, "small_images": True}
    return Entry("densenet.DenseNet", options | {"early_blocks": early, "late_blocks": late}, 32)


MODELS: dict[str, Entry] = {
    "parnet": Entry("parnet.ParNet"),  # for widths of your own
    "parnet_s": _parnet(92, 192, 384, 1280),
    "parnet_m": _parnet(128, 256, 512, 2048),
    "parnet_l": _parnet(160, 320, 640, 2560, dropout=0.1),
    "parnet_xl": _parnet(200, 400, 800, 3200, dropout=0.1),
    # The CIFAR networks were never released. These widths are a reconstruction.
    "parnet_cifar_tiny": _cifar_parnet(16),
    "parnet_cifar_s": _cifar_parnet(32),
    "parnet_cifar_m": _cifar_parnet(108),
    "parnet_cifar_l": _cifar_parnet(160),
    # Ours, for time to accuracy. The coarse stream keeps the depth at 12.
    "parnet_cifar_fast": Entry(
        "parnet.ParNet",
        {
            "widths": (32, 64, 128, 256),
            "blocks": (1, 1, 4),
            "small_images": True,
            "whitening": True,
            "multi_branch": False,
        },
        32,
    ),
    "efficientnetv2_b0": _efficientnet("base", 224, "b0.in1k"),
    "efficientnetv2_b1": _efficientnet("base", 240, "b1.in1k", depth=1.1),
    "efficientnetv2_b2": _efficientnet("base", 260, "b2.in1k", 0.3, width=1.1, depth=1.2),
    "efficientnetv2_b3": _efficientnet("base", 300, "b3.in1k", 0.3, width=1.2, depth=1.4),
    "efficientnetv2_s": _efficientnet("s", 384, "s.in1k"),
    "efficientnetv2_m": _efficientnet("m", 480, "m.in1k", 0.3),
    "efficientnetv2_l": _efficientnet("l", 480, "l.in1k", 0.4),
    "efficientnetv2_xl": _efficientnet("xl", 512, "xl.in21k_ft_in1k", 0.4),
    # The first generation, on which the second's paper runs its ablations.
    "efficientnet_b4": _first_efficientnet(380, width=1.4, depth=1.8),
    "efficientnet_b5": _first_efficientnet(456, width=1.6, depth=2.2),
    # For numbers of your own. The defaults are RegNetX-200MF's.
    "anynet": Entry("regnet.AnyNet", {"widths": (24, 56, 152, 368), "depths": (1, 1, 4, 7), "g": 8}),
    "regnet": Entry("regnet.RegNet", PUBLISHED["x", "200mf"]),
    **{f"regnet{kind}_{size}": _regnet(kind, size) for kind, size in PUBLISHED},
    "resnet18": _resnet(2, 2, 2, 2),
    "resnet34": _resnet(3, 4, 6, 3),
    "resnet50": _resnet(3, 4, 6, 3, first=256, bottleneck=0.25),
    "resnet101": _resnet(3, 4, 23, 3, first=256, bottleneck=0.25),
    "resnet152": _resnet(3, 8, 36, 3, first=256, bottleneck=0.25),
    "resnet12_wide": _resnet(1, 1, 1, 2, first=128),
    "resnet14_wide_bn": _resnet(1, 1, 1, 1, first=256, bottleneck=0.75),
    "resnet12_wide_sse": _resnet(1, 1, 1, 2, first=124, sse=True),
    "resnet32": Entry("resnet.CifarResNet", {"blocks": 5, "early_blocks": (5, 3)}, 32),
    **{f"resnet{6 * blocks + 2}": Entry("resnet.CifarResNet", {"blocks": blocks}, 32) for blocks in (3, 7, 9, 18, 200)},
    "wrn_16_8": Entry("resnet.WideResNet", {"depth": 16, "factor": 8}, 32),
    "wrn_28_10": Entry("resnet.WideResNet", {"depth": 28, "factor": 10}, 32),
    "densenet40": _cifar_densenet(12, False, early=(12, 6), late=12),
    "densenet100": _cifar_densenet(32, False, early=(16, 16), late=32),
    "densenet_bc100": _cifar_densenet(16, True, early=(16, 16), late=32),
    "densenet121": Entry("densenet.DenseNet", {"blocks": (6, 12, 24, 16), "growth": 32}),
    "mobilenetv2": Entry("mobilenet.MobileNetV2"),
    # Search spaces. Without `choices`, each layer takes its first candidate.
    "spos": Entry("spos.Spos"),
    "vit_space": Entry("token_spaces.VitSpace"),
    "hybrid_space": Entry("token_spaces.HybridSpace"),
    "mlp_space": Entry("token_spaces.MlpSpace"),
    "parnet_space": Entry("parnet_space.ParNetSpace"),
    "ensemble": Entry(_ensemble),
}


def find_entry(name: str) -> Entry:
    """The entry of a model name, of `timm/NAME`, or of a class path such as `my_nets.Net`."""
    if name in MODELS:
        return MODELS[name]
    if name.startswith(published.TIMM_PREFIX):
        theirs = name.removeprefix(published.TIMM_PREFIX)
        size = published.timm_settings(theirs).input_size[1]
        return Entry(partial(published.TimmNetwork, theirs), image_size=size, weights=theirs)
    if is_class_path(name):
        return Entry(import_class(name, nn.Module))
    raise unknown("model", name, MODELS)


def arguments_of(name: str, options: dict[str, Any]) -> dict[str, Any]:
    """What the network's constructor takes, with the defaults. An ensemble passes its own on to its members."""
    arguments = accepted_arguments(find_entry(name).build)
    return arguments | arguments_of(options.get("member", arguments["member"]), {}) if name == "ensemble" else arguments


def create_model(name: str, num_classes: int = 1000, **options: Any) -> nn.Module:
    """A freshly initialised network. `options` go to its constructor, for example `width=0.5` or `streams=2`."""
    network = construct(find_entry(name).build, name, {"num_classes": num_classes, **options})
    SubsampledPointConv.put_into(network)
    set_card(network, ModelCard(name, num_classes, options))
    return network


def create_pretrained(name: str, **options: Any) -> nn.Module:
    """The network with its published weights, their classes and their preprocessing."""
    theirs = find_entry(name).weights
    if theirs is None:
        raise UserError(f"{name} has no published weights. EfficientNetV2, the named RegNets and timm/NAME have.")
    if name.startswith("efficientnetv2"):
        options = {"same_padding": True, **options}
    num_classes = published.timm_settings(theirs).num_classes
    if options.pop("num_classes", num_classes) != num_classes:
        raise UserError(f"the published weights of {name} have {num_classes} classes. Fine-tune them for others.")
    network = create_model(name, num_classes, **options)
    published.copy_in_order(published.download_weights(theirs), network)
    names = published.timm_class_names(theirs)
    preprocessing = published.timm_preprocessing(theirs, at_test_size=name in MODELS)  # the size of the papers' figures
    update_card(network, trained=True, class_names=names, preprocessing=preprocessing)
    return network


def default_preprocessing(name: str, options: dict[str, Any]) -> Preprocessing:
    if name.startswith(published.TIMM_PREFIX):
        return published.timm_preprocessing(name.removeprefix(published.TIMM_PREFIX))
    entry = MODELS.get(options.get("member", name)) or find_entry(name)
    return Preprocessing(as_size(32 if options.get("small_images") else entry.image_size))


def is_for_small_images(name: str, options: dict[str, Any]) -> bool:
    return default_preprocessing(name, options).size == (32, 32)
