"""The held-out accuracy of a network that has inherited a supernet's weights."""

import numpy as np
import torch
from torch import nn
from torch.optim.swa_utils import update_bn

from lit_parnet.data.evaluation import EvalLoader, eval_loader
from lit_parnet.data.images import ImageSet
from lit_parnet.data.module import ImageDataModule
from lit_parnet.data.shard import Shard
from lit_parnet.data.splits import limit
from lit_parnet.data.workers import worker_count
from lit_parnet.deploy.evaluation import accuracy
from lit_parnet.deploy.runner import eager
from lit_parnet.models.card import card_of
from lit_parnet.models.fusion import fuse_in_place

_BATCH_SIZE = 128


class Scorer:
    """Its images are decoded once, and stay on the device."""

    def __init__(self, data: ImageDataModule, images: int, calibration_images: int, device: torch.device) -> None:
        calibration, held_out = scoring_loaders(data, images, calibration_images, device)
        self._calibration, self._held_out = [batch for batch, _ in calibration], list(held_out)
        for loader in calibration, held_out:
            loader.reader.close()
        self._device = device

    def recalibrate(self, network: nn.Module) -> None:
        network.to(self._device, torch.float32, memory_format=torch.channels_last)  # type: ignore[call-overload]
        update_bn(self._calibration, network)

    def __call__(self, network: nn.Module) -> float:
        """Uses `network` up. The norms are inside the branches, so they are estimated before those are merged."""
        self.recalibrate(network)
        return accuracy(eager(fuse_in_place(network), self._device), card_of(network), self._held_out)["top1"]


def scoring_loaders(
    data: ImageDataModule, images: int, calibration_images: int, device: torch.device
) -> tuple[EvalLoader, EvalLoader]:
    def loader(own: ImageSet) -> EvalLoader:
        workers = worker_count(data.settings.workers, len(own))
        return eval_loader(own, data.preprocessing, _BATCH_SIZE, workers, Shard(device))

    # Shuffled, or a batch would hold one class; and in whole batches, which count equally.
    count = min(calibration_images, len(data.splits.train))
    drawn = np.random.default_rng(data.settings.split_seed).permutation(len(data.splits.train))
    calibration = data.splits.train.subset(drawn[: count - count % _BATCH_SIZE or count])
    return loader(calibration), loader(limit(data.splits.watched.images, images, data.settings.split_seed))
