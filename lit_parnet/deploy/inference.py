"""Any trained MODEL, opened for a job."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch
from torch import Tensor, nn

from lit_parnet.config.commands import InferenceConfig
from lit_parnet.config.settings import ReadingSettings, WeightSettings
from lit_parnet.data.evaluation import EvalLoader, eval_loader
from lit_parnet.data.images import ImageSet
from lit_parnet.data.shard import Shard
from lit_parnet.data.workers import worker_count
from lit_parnet.deploy.fast import fast, is_worthwhile
from lit_parnet.deploy.formats import format_of
from lit_parnet.deploy.formats.manifest import Manifest
from lit_parnet.deploy.runner import Runner, eager, find_devices
from lit_parnet.errors import UserError, first_line
from lit_parnet.messages import say
from lit_parnet.models.agreement import relative_error
from lit_parnet.models.backbone import check_size
from lit_parnet.models.card import ModelCard, card_of
from lit_parnet.models.complexity import Complexity, measure
from lit_parnet.models.loading import load_model
from lit_parnet.models.registry import default_preprocessing
from lit_parnet.preprocessing import Preprocessing, describe_size

_FEW_IMAGES, _CHECKED_IMAGES = 500, 8
_TOLERANCES = {"float32": 1e-3, "float16": 2e-2}


@dataclass(frozen=True)
class Model:
    """A network in torch, or an exported file."""

    name: str  # as the user gave it
    card: ModelCard
    preprocessing: Preprocessing
    source: nn.Module | Manifest
    trust: str | None

    @cached_property
    def sizes(self) -> Complexity:
        return self.source.sizes if isinstance(self.source, Manifest) else measure(self.source, self.preprocessing.size)

    @property
    def network(self) -> nn.Module:
        if isinstance(self.source, Manifest):
            raise UserError(f"{self.name} is an exported file. This needs the model that it was made from.")
        return self.source


def open_model(name: str, settings: WeightSettings, reading: ReadingSettings) -> Model:
    source: nn.Module | Manifest
    if kind := format_of(Path(name)):
        source = kind.read_manifest(Path(name).expanduser())
        card = source.card
    else:
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(0)  # a bare name gives the same weights each time
            source = load_model(name, **settings.options())
        card = card_of(source)
    if card.trained and card.preprocessing is None:
        raise UserError(
            f"{name} does not say how its images were prepared. "
            "Give its LightningModule or data module a `preprocessing`."
        )
    if card.task != "classify" and reading.crop_fraction not in (None, 1):
        raise UserError(f"{name} sees whole images, so data.crop_fraction cannot be set.")
    own = card.preprocessing or default_preprocessing(card.name, card.options)
    preprocessing = own.updated(reading.image_size, crop_fraction=reading.crop_fraction)
    if isinstance(source, nn.Module):
        check_size(source, preprocessing.size, "data.image_size")
    elif preprocessing.size != own.size:
        raise UserError(f"{name} takes only {describe_size(own.size)}. Export it again with that data.image_size.")
    return Model(name, card, preprocessing, source, settings.trust)


def open_trained(name: str, config: InferenceConfig, reading: ReadingSettings) -> Model:
    model = open_model(name, config.model, reading)
    if not model.card.trained:
        raise UserError(f"{name} has no trained weights. Give a run folder, a checkpoint, a model file or timm/NAME.")
    return model


def loader_for(
    model: Model, images: ImageSet, reading: ReadingSettings, device: torch.device, crops: int = 1
) -> EvalLoader:
    workers = worker_count(reading.workers, len(images))
    return eval_loader(images, model.preprocessing, reading.batch_size, workers, Shard(device), crops)


def runner_for(
    model: Model, config: InferenceConfig, images: ImageSet, reading: ReadingSettings, crops: int = 1
) -> tuple[Runner, EvalLoader]:
    """The quickest way through those images, and their batches."""
    if kind := format_of(Path(model.name)):
        runner = kind.open_runner(Path(model.name).expanduser(), config.device, model.trust)
        return runner, loader_for(model, images, reading, runner.device, crops)
    devices, count = find_devices(config.device), len(images) * crops
    runner = eager(model.network, devices[0])
    repays = len(devices) > 1 or (count > _FEW_IMAGES and is_worthwhile(count * model.sizes.macs, devices[0]))
    if repays if config.fast == "auto" else config.fast:
        in_process = reading.model_copy(update={"workers": 0})
        batch, _ = next(iter(loader_for(model, images, in_process, devices[0], crops)))
        runner = _checked_fast_path(model, devices, runner, batch, insists=config.fast is True)
    return runner, loader_for(model, images, reading, runner.device, crops)


def _checked_fast_path(
    model: Model, devices: list[torch.device], plain: Runner, batch: Tensor, insists: bool
) -> Runner:
    """Used only if it agrees with plain torch on the job's first images."""
    say("Setting up the fast path, which --fast false skips.")
    try:
        quick = fast(model.network, devices, len(batch), model.preprocessing.size)
        error = relative_error(quick(batch[:_CHECKED_IMAGES]), plain(batch[:_CHECKED_IMAGES]))
        if not error <= _TOLERANCES[quick.precision]:
            raise UserError(f"in {quick.precision} it changed the logits by {error:.2g} of their size.")
    except (UserError, RuntimeError) as fault:
        if insists:
            raise UserError(f"the fast path failed: {first_line(fault)}") from fault
        say(f"The fast path failed, so plain torch is used: {first_line(fault)}")
        return plain

    def forward(images: Tensor) -> Tensor:
        logits = quick.forward(images)
        return logits if logits.isfinite().all() else plain(images)  # an unusual image can overflow float16

    return quick._replace(forward=forward)
