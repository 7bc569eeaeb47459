"""What a user might plug in by class path."""

import os
import signal

import pytorch_lightning as pl
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset
from torchvision.ops import Conv2dNormActivation

from lit_parnet import Preprocessing
from lit_parnet.models.backbone import Backbone, ClassifierHead, StageShape


class PlainNet(nn.Sequential):
    def __init__(self, num_classes, channels=8, dropout=0.0):
        super().__init__(
            nn.Conv2d(3, channels, 3),
            nn.BatchNorm2d(channels),
            nn.ReLU(),
            nn.AdaptiveAvgPool2d(1),
            nn.Flatten(),
            nn.Dropout(dropout),
            nn.Linear(channels, num_classes),
        )


class Branching(Backbone):
    def __init__(self, num_classes, dropout=0.0):
        super().__init__()
        self.first, self.second = Conv2dNormActivation(3, 4, stride=2), Conv2dNormActivation(4, 8, stride=2)
        self.stage_shapes = [StageShape(4, 2), StageShape(8, 4)]
        self.head = ClassifierHead(8, num_classes, dropout)

    def forward_stages(self, images):
        return [first := self.first(images), self.second(first)]

    def fork_points(self):
        return [1]

    def grow_branch(self, fork):
        return nn.Sequential(Conv2dNormActivation(4, 16, stride=2), self.head.for_channels(16))


class ConstantLoss(nn.Module):
    def __init__(self, value):
        super().__init__()
        self.value = value

    def forward(self, logits, targets):
        return logits.sum() * 0 + self.value


class Stop(pl.Callback):
    """Ends the process's run at the step that STOP_AT names."""

    def on_train_batch_end(self, trainer, *_):
        if str(trainer.global_step) == os.environ.get("STOP_AT"):
            os.kill(os.getpid(), signal.SIGTERM)

    def on_train_end(self, *_):
        if os.environ.get("STOP_AT") == "end":
            raise KeyboardInterrupt


class Noise(pl.LightningDataModule):
    class_names = ("dark", "light")
    preprocessing = Preprocessing((16, 16))

    def _loader(self, count):
        labels = torch.arange(count) % 2
        noise = torch.randn(count, 3, 16, 16, generator=torch.Generator().manual_seed(count))
        return DataLoader(TensorDataset(noise + 2 * labels.view(-1, 1, 1, 1) - 1, labels), 8)

    def train_dataloader(self):
        return self._loader(64)

    def val_dataloader(self):
        return self._loader(21)


class NegatedNoise(Noise):
    def on_after_batch_transfer(self, batch, dataloader_idx):
        return [-batch[0], batch[1]]
