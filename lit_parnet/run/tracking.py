"""Weights & Biases: online for a user who is logged in, offline otherwise, and never a prompt."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pytorch_lightning import Callback, LightningModule, Trainer
from pytorch_lightning.loggers import WandbLogger
from torchvision.transforms.functional import to_pil_image
from torchvision.utils import make_grid

from lit_parnet.config.schema import flatten
from lit_parnet.config.settings import Config
from lit_parnet.errors import UserError, first_line
from lit_parnet.files import write_text
from lit_parnet.run.progress import say


def tracking_mode(config: Config) -> str:
    mode: str = config.wandb.mode if config.wandb.mode != "auto" else os.environ.get("WANDB_MODE") or "auto"
    if mode in ("auto", "online"):
        logged_in = _wandb().login(prompt=False, verify=False)
        if config.wandb.mode == "online" and not logged_in:
            raise UserError("wandb.mode is online, but you are not logged in. Run `wandb login`.")
        return "online" if logged_in else "offline"
    return mode


@contextmanager
def tracked(config: Config, folder: Path, mode: str) -> Iterator[WandbLogger | None]:
    """A logger whose run is finished on the way out, and marked failed if training was."""
    if mode == "disabled":
        yield None
        return
    try:
        run = _start(config, folder, mode)
    except (_wandb().errors.UsageError, ValueError) as error:
        raise UserError(f"W&B: {first_line(error)}") from error
    except _wandb().Error as error:
        say(f"W&B cannot be reached ({first_line(error)}), so this run is logged offline.")
        run = _start(config, folder, "offline")
    if not run.offline:
        say(f"W&B: {run.url}")
    exit_code = 1
    try:
        yield WandbLogger(experiment=run)
        exit_code = 0
    finally:
        run.finish(exit_code)


class ImageUpload(Callback):
    """Sends the first augmented images of each size to W&B."""

    def __init__(self, logger: WandbLogger, count: int) -> None:
        self._logger, self._count = logger, count
        self._sizes_sent: set[Any] = set()

    def on_train_batch_start(self, trainer: Trainer, pl_module: LightningModule, batch: Any, *_: Any) -> None:
        if batch[0].shape[2:] not in self._sizes_sent:
            self._sizes_sent.add(batch[0].shape[2:])
            sheet = make_grid(batch[0][: self._count].float().cpu(), normalize=True)
            self._logger.log_image("augmented", [to_pil_image(sheet)], step=trainer.global_step)


def _wandb() -> Any:
    os.environ.setdefault("WANDB_ERROR_REPORTING", "false")
    os.environ.setdefault("WANDB_SILENT", "true")
    import wandb

    return wandb


def _start(config: Config, folder: Path, mode: str) -> Any:
    wandb, online = _wandb(), mode != "offline"
    id_file = folder / "wandb" / "run-id"
    if not id_file.exists():
        id_file.parent.mkdir(exist_ok=True)
        write_text(id_file, os.environ.get("WANDB_RUN_ID") or secrets.token_hex(4))
    # The system monitor asks the network what machine this is, which an offline run must not.
    offline_settings = {"x_disable_stats": True, "x_disable_machine_info": True, "console": "off"}
    return wandb.init(
        mode=mode,
        dir=folder,
        id=id_file.read_text(),
        resume="allow" if online else None,
        name=folder.name,
        project=config.wandb.project or os.environ.get("WANDB_PROJECT") or "lit-parnet",
        entity=config.wandb.entity,
        group=config.wandb.group,
        tags=config.wandb.tags or None,
        config=flatten(config.model_dump(mode="json")),  # nested, a swept key would stand beside its stale value
        settings=wandb.Settings(**{} if online else offline_settings),
    )
