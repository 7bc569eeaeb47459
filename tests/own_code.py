"""What a user might plug in by class path."""

import os
import random
import signal
from pathlib import Path

import numpy as np
import psutil
import pytorch_lightning as pl
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset, default_collate
from torchvision.ops import Conv2dNormActivation

from lit_parnet import Preprocessing
from lit_parnet.layers.branches import ConvNorm
from lit_parnet.layers.choice import Chooser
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
    """Signals the run after each of the batches that STOP_AT lists. STOP_RANK names the process that is to."""

    def on_train_batch_end(self, trainer, *_):
        batch = str(trainer.fit_loop.total_batch_idx + 1)
        if batch in os.environ.get("STOP_AT", "").split() and trainer.global_rank == int(os.getenv("STOP_RANK", "0")):
            os.kill(os.getpid(), signal.SIGTERM)

    def on_fit_end(self, *_):
        if os.environ.get("STOP_AT") == "end":
            os.kill(os.getpid(), signal.SIGTERM)


class SpoiltLoss(nn.CrossEntropyLoss):
    """Infinite from its ninth call on, with finite gradients."""

    calls = 0

    def forward(self, logits, targets):
        self.calls += 1
        return super().forward(logits, targets) + (torch.inf if self.calls >= 9 else 0)


class Greedy(nn.CrossEntropyLoss):
    def forward(self, logits, targets):
        return torch.empty(2**58)


class Memory(pl.Callback):
    """Appends the megabytes and the open files of the run and its loaders to memory.txt."""

    def on_train_epoch_end(self, *_):
        processes = [psutil.Process(), *psutil.Process().children()]
        with Path("memory.txt").open("a") as file:
            print(sum(own.memory_info().rss for own in processes) / 1e6, processes[0].num_fds(), file=file)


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


def _jitter(samples):
    images, labels = default_collate(samples)
    return [images + torch.randn_like(images) * random.random() + np.random.rand(), labels]


class ShuffledNoise(Noise):
    """Draws from all three global generators."""

    def __init__(self, workers=0):
        super().__init__()
        self.workers = workers

    def train_dataloader(self):
        return DataLoader(self._loader(44).dataset, 8, shuffle=True, collate_fn=_jitter, num_workers=self.workers)


class _Stream:
    """Goes on through its batches from epoch to epoch, and keeps its own place."""

    def __init__(self, batches):
        self.batches, self.place = batches, 0

    def __len__(self):
        return len(self.batches)

    def __iter__(self):
        while True:
            self.place += 1
            yield list(self.batches[self.place // 2 % len(self.batches)])

    def state_dict(self):
        return {"place": self.place}

    def load_state_dict(self, state):
        self.place = state["place"]


class StatefulNoise(Noise):
    def train_dataloader(self):
        return _Stream(list(self._loader(48)))


class TinySpace(nn.Sequential):
    def __init__(self, num_classes, choices=None, dropout=0.0):
        choose = Chooser(choices)
        makers = {f"k{size}": lambda size=size: nn.Sequential(ConvNorm(8, 8, size), nn.ReLU()) for size in (1, 3, 5)}
        layers = [choose(makers) for _ in range(2)]
        choose.finish()
        super().__init__(ConvNorm(3, 8, 3, 2), *layers, ClassifierHead(8, num_classes, dropout))


class Agreement(pl.Callback):
    """Each process saves all but its norms' statistics, which are its own."""

    def on_train_end(self, trainer, module):
        state = {
            key: value for key, value in module.state_dict().items() if "running" not in key and "tracked" not in key
        }
        torch.save(state, f"rank{trainer.global_rank}.pt")
