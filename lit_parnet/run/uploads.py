"""What goes to W&B during training."""

from typing import Any

from pytorch_lightning import Callback, LightningModule, Trainer
from pytorch_lightning.loggers import WandbLogger
from torchvision.transforms.functional import to_pil_image
from torchvision.utils import make_grid

from lit_parnet.run.tracking import surviving_outages


class TolerantLogger(WandbLogger):
    def log_metrics(self, *arguments: Any, **named: Any) -> None:
        with surviving_outages(self.experiment):
            super().log_metrics(*arguments, **named)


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
