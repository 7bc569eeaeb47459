"""The objects that a config describes: data, task and methods."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

import pytorch_lightning as pl
from pytorch_lightning.utilities.model_helpers import is_overridden
from torch import nn

from lit_parnet.callbacks.ema import EMA
from lit_parnet.callbacks.precise_bn import PreciseBN
from lit_parnet.callbacks.progressive import ProgressiveLearning
from lit_parnet.callbacks.ramp import Ramp
from lit_parnet.config.plugins import construct, import_class
from lit_parnet.config.settings import Config
from lit_parnet.config.types import Plugin
from lit_parnet.data.discovery import Opener, open_collection, open_for
from lit_parnet.data.module import ImageDataModule
from lit_parnet.errors import UserError
from lit_parnet.imports import load
from lit_parnet.models.backbone import check_size
from lit_parnet.models.card import card_of, update_card
from lit_parnet.models.heads import for_task
from lit_parnet.models.loading import for_classes, load_for_fine_tuning
from lit_parnet.models.published import TimmNetwork
from lit_parnet.models.registry import create_model, default_preprocessing
from lit_parnet.preprocessing import Preprocessing
from lit_parnet.run.architecture import as_named, changes_architecture, choose_architecture
from lit_parnet.scores import TASK_NAMES
from lit_parnet.tasks.classifier import LitClassifier
from lit_parnet.tasks.families import task_for

T = TypeVar("T")


class Parts(NamedTuple):
    data: pl.LightningDataModule
    task: LitClassifier
    methods: list[pl.Callback]
    ramp: Ramp | None
    fine_tunes: bool
    traits: dict[str, Any] | None  # of a design space's sample


def assemble(config: Config, open_data: Opener = open_collection) -> Parts:
    """Every fault that can be found without training is raised here, before anything is written."""
    pl.seed_everything(config.seed, verbose=False)
    own_callbacks = [_plug_in(plugin, pl.Callback) for plugin in config.callbacks.values() if plugin]
    _check_suits_the_task(config)
    stored = load_for_fine_tuning(config.model.name, **config.model.options())
    if stored is not None and changes_architecture(config):
        raise UserError(f"{config.model.name} has weights, so no budget, ensemble or design space can reshape it.")
    name, options, traits = as_named(config.model)
    name = name if stored is None else card_of(stored).name
    preprocessing = (stored is not None and card_of(stored).preprocessing) or default_preprocessing(name, options)

    selects = any(getattr(own, "monitor", None) for own in own_callbacks)
    data, class_names = _data(config, preprocessing, selects, open_data)
    head = {"width": config.detect.neck_width} if config.task == "detect" else {}
    if stored is None:
        size = preprocessing.updated(config.data.image_size).size
        name, options, traits = choose_architecture(config, len(class_names), size)
        network = for_task(create_model(name, len(class_names), **options), config.task, len(class_names), head)
    else:
        network = _from_weights(stored, config, head, class_names)
    update_card(network, preprocessing=None)  # the data's takes its place
    if isinstance(data, ImageDataModule):
        check_size(network, data.preprocessing.size, "data.image_size")
        check_size(network, data.final_stage.size, "data.train_size")
        if math.prod(data.final_stage.size) > math.prod(data.preprocessing.size):
            raise UserError("data.train_size is above data.image_size. Lower it too, or set it to null.")
    has_timms_norms = any(isinstance(module, TimmNetwork) for module in network.modules())
    if has_timms_norms and getattr(config.trainer, "sync_batchnorm", False):
        raise UserError("trainer.sync_batchnorm would drop the activations that timm keeps inside its norms.")
    task = task_for(name, config.task)(
        network.train(),
        optim=config.optim.model_dump(),
        dhm=config.dhm.model_dump(),
        speed=config.speed.model_dump(),
        label_smoothing=config.loss.label_smoothing,
        loss=_plug_in(config.loss.module, nn.Module) if config.loss.module else None,
        class_names=class_names,
    )

    methods: list[pl.Callback] = [EMA(config.ema.decay)] if config.ema.enabled else []
    if config.precise_bn.enabled:
        methods.append(PreciseBN(config.precise_bn.images))
    ramp = None
    if config.progressive.enabled:
        final_size = config.data.train_size or config.data.image_size
        progressive = ProgressiveLearning(final_size, seed=config.seed, **config.progressive.model_dump())
        progressive.plan(task, data)
        methods.append(progressive)
        ramp = progressive.ramp
        for stage in ramp.stages if ramp else ():
            check_size(network, stage.size, "the size of a progressive stage")
    return Parts(data, task, [*methods, *own_callbacks], ramp, stored is not None, traits)


def _check_suits_the_task(config: Config) -> None:
    limits_validation = getattr(config.trainer, "limit_val_batches", 0)
    unsuited = {
        "data.module": config.data.module,
        "a budget, an ensemble or a design space": changes_architecture(config),
        "dhm": config.task == "detect" and config.dhm.enabled and config.dhm.mode != "baseline",
        "loss.label_smoothing": config.task == "detect" and config.loss.label_smoothing,
        "trainer.limit_val_batches, other than 0,": config.task == "reid" and limits_validation,
    }
    for what, is_used in unsuited.items() if config.task != "classify" else ():
        if is_used:
            raise UserError(f"{what} cannot be used in {TASK_NAMES[config.task]}.")


def _from_weights(stored: nn.Module, config: Config, head: dict[str, Any], class_names: Sequence[str]) -> nn.Module:
    """A classifier can start any task. Another network goes on with its own."""
    card, name = card_of(stored), config.model.name
    if card.task not in ("classify", config.task):
        raise UserError(f"{name} is for {TASK_NAMES[card.task]}, and task is {config.task}.")
    if card.fused and config.task != "classify":
        raise UserError(
            f"{name} is fused, and {TASK_NAMES[config.task]} needs its norms. Give its run folder or checkpoint."
        )
    if card.task != config.task:
        return for_task(stored, config.task, len(class_names), head)
    if card.head != head:
        raise UserError(
            f"{name} was trained with detect.neck_width {card.head['width']}, so it cannot be {head['width']}."
        )
    return for_classes(stored, class_names)


def _data(
    config: Config, preprocessing: Preprocessing, selects: bool, open_data: Opener
) -> tuple[pl.LightningDataModule, Sequence[str]]:
    data: Any
    if config.data.module is None:
        arguments = config.data, config.augment, config.seed, preprocessing, selects
        collection = open_for(config.task, config.data, open_data)
        if config.task == "detect":
            data = load("data.detection").DetectionDataModule(*arguments, collection, detect=config.detect)
        else:
            data = ImageDataModule(*arguments, collection)
        return data, data.class_names
    data = _plug_in(config.data.module, pl.LightningDataModule)
    if not getattr(data, "class_names", None):
        raise UserError(f"{config.data.module.class_path} should set class_names in its constructor.")
    loaders = sum(is_overridden(f"{split}_dataloader", data) for split in ("val", "test"))
    if not loaders:
        raise UserError(f"{config.data.module.class_path} needs a val_dataloader or a test_dataloader.")
    if config.data.selects and loaders < 2:
        raise UserError(f"{config.data.module.class_path} needs a val_dataloader to select by, and a test_dataloader.")
    if config.data.crops > 1:
        raise UserError("data.crops cannot be applied to the batches of a data.module.")
    return data, data.class_names


def _plug_in(plugin: Plugin, base: type[T]) -> T:
    return construct(import_class(plugin.class_path, base), plugin.class_path, plugin.args)
