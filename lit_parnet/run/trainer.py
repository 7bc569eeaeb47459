"""The config's `trainer` section as a Lightning Trainer."""

import inspect
import logging
import signal
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import torch
from pydantic import ConfigDict, ValidationError, create_model
from pytorch_lightning import Callback, LightningDataModule, LightningModule, Trainer
from pytorch_lightning.utilities.exceptions import MisconfigurationException, SIGTERMException
from pytorch_lightning.utilities.warnings import PossibleUserWarning

from lit_parnet.config.resolve import explain
from lit_parnet.config.settings import TrainerSettings
from lit_parnet.errors import Interrupted, UserError, first_line
from lit_parnet.run.processes import handling_sigterm, launched_processes

_SET_BY_THE_RUN = {
    "logger": "metrics.csv is always written, and wandb.mode controls W&B",
    "callbacks": "use the callbacks section",
    "plugins": "use your own Trainer for those",
    "default_root_dir": "use output",
    "max_time": "a run cut short is not a result. Stop it with SIGTERM, and the same command resumes it",
    "overfit_batches": "use data.train_images",
    "barebones": "a run needs its logs",
}


def trainer_arguments(settings: TrainerSettings) -> dict[str, Any]:
    """The section, checked against the Trainer's own signature."""
    given = settings.model_dump()
    for key in given.keys() & _SET_BY_THE_RUN.keys():
        raise UserError(f"trainer.{key} cannot be set: {_SET_BY_THE_RUN[key]}.")
    parameters = inspect.signature(Trainer).parameters
    fields: dict[str, Any] = {name: (parameters[name].annotation, None) for name in given if name in parameters}
    schema = create_model("Trainer", __config__=ConfigDict(extra="forbid", arbitrary_types_allowed=True), **fields)
    try:
        arguments = dict(schema(**given))
    except ValidationError as error:
        raise UserError(explain(error, [f"trainer.{name}" for name in parameters], "trainer.")) from None
    if any(word in str(arguments.get("strategy")) for word in ("spawn", "fork", "notebook")):
        raise UserError("trainer.strategy cannot spawn or fork, which would lose the run's records. Use ddp.")
    if arguments.get("limit_train_batches") == 0:
        raise UserError("trainer.limit_train_batches is 0, which leaves nothing to train on.")
    return {
        "num_sanity_val_steps": 0,
        "benchmark": not arguments.get("deterministic"),
        "enable_model_summary": False,
        **arguments,
    }


def build_trainer(**arguments: Any) -> Trainer:
    logging.getLogger("pytorch_lightning").setLevel(logging.INFO if arguments.get("profiler") else logging.WARNING)
    warnings.filterwarnings("ignore", category=PossibleUserWarning)
    warnings.filterwarnings("ignore", message=".*isinstance.treespec, LeafSpec.*")
    try:
        return Trainer(**arguments)
    except (MisconfigurationException, ValueError, TypeError, RuntimeError) as error:
        raise UserError(f"trainer: {first_line(error)}") from error


def training_device(arguments: dict[str, Any]) -> torch.device:
    """The device that a Trainer with these arguments would pick."""
    placement = {key: arguments[key] for key in ("accelerator", "devices") if key in arguments}
    return build_trainer(**placement, barebones=True).strategy.root_device


def check_launcher(trainer: Trainer) -> None:
    if (launched := launched_processes()) > trainer.world_size:
        raise UserError(
            f"{launched} processes were launched for a run on {trainer.world_size}. "
            "Set --trainer.devices to the number on each node, and --trainer.num_nodes."
        )


def fit(trainer: Trainer, task: LightningModule, data: LightningDataModule, checkpoint: Path | None) -> None:
    """`trainer.fit`, with one message for each way in which it commonly ends early."""
    try:
        with handling_sigterm(signal.SIG_DFL):  # Lightning's handler waits for the step to end
            trainer.fit(task, data, ckpt_path=checkpoint)
    except SIGTERMException:  # Lightning would exit with 0, which a sweep takes for success
        raise Interrupted from None
    except torch.OutOfMemoryError:
        raise UserError("out of memory. Halve data.batch_size, and double trainer.accumulate_grad_batches.") from None
    except (MisconfigurationException, ValueError) as error:
        if isinstance(error, MisconfigurationException) or "val_check_interval" in str(error):
            raise UserError(f"trainer: {first_line(error)}") from error
        raise


class SeedEachBatch(Callback):
    """Makes dropout a function of (seed, epoch, position), so that a resumed run draws what an unbroken one does."""

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def on_train_batch_start(self, trainer: Trainer, pl_module: LightningModule, batch: Any, batch_idx: int) -> None:
        place = self._seed, trainer.current_epoch, batch_idx, trainer.global_rank
        seed = int(np.random.SeedSequence(place).generate_state(1)[0])
        torch.default_generator.manual_seed(seed)
        if pl_module.device.type != "cpu":
            torch.get_device_module(pl_module.device).manual_seed(seed)
