"""How a run is executed. The choices depend on the config and the hardware alone, so that results repeat."""

import math
from pathlib import Path

import torch
from pydantic import BaseModel, ValidationError
from pytorch_lightning import Trainer
from pytorch_lightning.strategies import SingleDeviceStrategy

from lit_parnet.config.settings import Config
from lit_parnet.data.module import ImageDataModule
from lit_parnet.errors import UserError
from lit_parnet.files import FORMAT_VERSION, read_versioned_json
from lit_parnet.hardware import can_compile, has_native_bfloat16
from lit_parnet.models.card import card_of
from lit_parnet.models.complexity import measure
from lit_parnet.models.registry import MODELS
from lit_parnet.run.assembly import Parts

# The forward multiply-adds of a whole run from which compiling repays its minute or two. docs/speed.md has the sums.
_WORTH_COMPILING = {"cpu": 3e14, "cuda": 1e16}
STEP_TIMER = "lit_parnet.search.step_timer.StepTimer"  # a plug-in that only watches


class Choices(BaseModel):
    format_version: int = FORMAT_VERSION
    precision: str
    compile: bool


def choose(config: Config, parts: Parts, device: torch.device) -> Choices:
    precision = str(getattr(config.trainer, "precision", None) or _precision(device))
    if config.speed.compile == "auto":
        # On a CPU the compiled bfloat16 kernels are slower than torch's own.
        helps = can_compile(device) and (device.type == "cuda" or "16" not in precision)
        return Choices(precision=precision, compile=helps and _work(config, parts) > _WORTH_COMPILING[device.type])
    if config.speed.compile and not can_compile(device):
        raise UserError(
            "compiling needs a C++ compiler, and on a GPU Triton. Install them, or set speed.compile false."
        )
    return Choices(precision=precision, compile=config.speed.compile)


def replays_steps(config: Config, parts: Parts, trainer: Trainer) -> bool:
    """Not among the stored choices, since it leaves the results as they are."""
    strategy = trainer.strategy
    needs = {
        "one NVIDIA GPU": strategy.root_device.type == "cuda" and isinstance(strategy, SingleDeviceStrategy),
        "bfloat16 or float32": trainer.precision in ("bf16-mixed", "32-true"),
        "trainer.accumulate_grad_batches 1": config.trainer.accumulate_grad_batches == 1,
        "a task other than detection": config.task != "detect",
    }
    if config.speed.cuda_graphs == "auto":
        # A graph would miss what others' code decides from step to step.
        card = card_of(parts.task.network)
        names = card.name, card.options.get("member", card.name), *config.dhm.peers
        callbacks = (own for own in config.callbacks.values() if own and own.class_path != STEP_TIMER)
        plug_ins = config.loss.module, config.data.module, *callbacks
        inspects = getattr(config.trainer, "detect_anomaly", False)
        return all(needs.values()) and all(name in MODELS for name in names) and not (any(plug_ins) or inspects)
    for need, is_met in needs.items() if config.speed.cuda_graphs else ():
        if not is_met:
            raise UserError(f"speed.cuda_graphs needs {need}.")
    return config.speed.cuda_graphs


def read_choices(path: Path) -> Choices:
    advice = "Delete it to have the choices made again."
    try:
        return Choices.model_validate(read_versioned_json(path, advice))
    except ValidationError as error:
        raise UserError(f"{path} is damaged. {advice}") from error


def _precision(device: torch.device) -> str:
    if has_native_bfloat16(device):
        return "bf16-mixed"
    return "16-mixed" if device.type == "cuda" else "32-true"


def _work(config: Config, parts: Parts) -> float:
    """The run's forward multiply-adds, roughly; 0 where the data's size is unknown."""
    if not isinstance(data := parts.data, ImageDataModule):
        return 0
    trainer, batch = config.trainer, data.settings.batch_size
    batches, limit = len(data.splits.train) // batch, getattr(trainer, "limit_train_batches", None) or 1.0
    per_epoch = min(batches, limit) if isinstance(limit, int) else batches * limit
    by_epochs, by_steps = (
        trainer.max_epochs * per_epoch,
        getattr(trainer, "max_steps", -1) * trainer.accumulate_grad_batches,
    )
    total = min(bound for bound in (by_epochs, by_steps, math.inf) if bound >= 0)
    return batch * total * measure(parts.task.network, data.preprocessing.size).macs
