"""The config's `trainer` section as a Lightning Trainer."""

import atexit
import gc
import inspect
import logging
import signal
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from pydantic import ConfigDict, ValidationError, create_model
from pytorch_lightning import LightningDataModule, LightningModule, Trainer
from pytorch_lightning.plugins.environments import SLURMEnvironment, TorchElasticEnvironment
from pytorch_lightning.utilities.exceptions import MisconfigurationException
from pytorch_lightning.utilities.warnings import PossibleUserWarning

from lit_parnet.config.resolve import explain
from lit_parnet.config.settings import Config, TrainerSettings
from lit_parnet.errors import Interrupted, Untrainable, UserError, first_line
from lit_parnet.run.processes import launched_processes

_LAUNCHERS = SLURMEnvironment, TorchElasticEnvironment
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


def build_trainer(kind: Callable[..., Trainer] = Trainer, **arguments: Any) -> Trainer:
    logging.getLogger("pytorch_lightning").setLevel(logging.INFO if arguments.get("profiler") else logging.WARNING)
    warnings.filterwarnings("ignore", category=PossibleUserWarning)
    warnings.filterwarnings("ignore", message=".*isinstance.treespec, LeafSpec.*")
    try:
        return kind(**arguments)
    except (MisconfigurationException, ValueError, TypeError, RuntimeError) as error:
        raise UserError(f"trainer: {first_line(error)}") from error


def training_device(arguments: dict[str, Any]) -> torch.device:
    """The device that a Trainer with these arguments would pick."""
    placement = {key: arguments[key] for key in ("accelerator", "devices") if key in arguments}
    return build_trainer(**placement, barebones=True).strategy.root_device


def check_placement(trainer: Trainer, config: Config) -> None:
    """Lightning would hang on a mismatch, or train on fewer devices than it was given."""
    launched, wanted = launched_processes(), trainer.num_devices * trainer.num_nodes
    cluster = getattr(trainer.strategy, "cluster_environment", None)
    if launched > trainer.world_size or (launched < wanted and isinstance(cluster, _LAUNCHERS)):
        raise UserError(
            f"the run is for {wanted} devices, and the launcher started {launched} processes. Set --trainer.devices "
            "to the number on each node, and --trainer.num_nodes. Under SLURM, start one task for each with srun."
        )
    if getattr(config.trainer, "sync_batchnorm", False) and wanted > 1 and trainer.strategy.root_device.type == "cpu":
        raise UserError("trainer.sync_batchnorm needs GPUs: torch has no synchronised norm for a CPU.")


def fit(trainer: Trainer, task: LightningModule, data: LightningDataModule, checkpoint: Path | None) -> None:
    """`trainer.fit`, with one message for the faults in its arguments that only it can find."""
    torch.backends.cudnn.deterministic = not torch.backends.cudnn.benchmark  # whoever forgoes its timing wants repeats
    try:
        trainer.fit(task, data, ckpt_path=checkpoint)
    except (Exception, Interrupted) as error:
        if launcher := trainer.strategy.launcher:  # its processes would wait for this one, and hold their GPUs
            atexit.register(launcher.kill, getattr(signal, "SIGKILL", signal.SIGTERM))
        if isinstance(error, MisconfigurationException) or "val_check_interval" in str(error):
            raise UserError(f"trainer: {first_line(error)}") from error
        raise


@contextmanager
def advising_on_memory(config: Config) -> Iterator[None]:
    try:
        yield
    except (MemoryError, RuntimeError) as error:
        if not (isinstance(error, MemoryError | torch.OutOfMemoryError) or "DefaultCPUAllocator" in str(error)):
            raise
        batch_size, advice = config.data.batch_size, "Use a smaller network or data.image_size."
        if factor := next((factor for factor in range(2, batch_size + 1) if batch_size % factor == 0), None):
            advice = (
                f"For the same global batch, try --data.batch_size {batch_size // factor} "
                f"--trainer.accumulate_grad_batches {config.trainer.accumulate_grad_batches * factor}."
            )
        raise Untrainable(f"out of memory at a batch size of {batch_size}. {advice}") from None


def forget_the_run() -> None:
    """The next run in this process must give what it would in a fresh one."""
    torch.use_deterministic_algorithms(False)
    if "torch._inductor.compile_fx" in sys.modules:
        torch.compiler.reset()  # or the blocks' shapes would pile up past the limit. The kernels stay on disk
    gc.collect()
    torch.cuda.empty_cache()
