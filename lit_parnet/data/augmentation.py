"""Everything that happens to a training batch after its images are cropped."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from lit_parnet.config.settings import AugmentSettings
from lit_parnet.data.crops import resize, shifted, update_rows_
from lit_parnet.data.mixing import erase_, light_, mix_
from lit_parnet.data.randaugment import rand_augment_
from lit_parnet.data.stage import Stage
from lit_parnet.preprocessing import Preprocessing


@dataclass(frozen=True)
class Augmentation:
    """One batch's. It holds all that it needs, so it gives the same result in any process."""

    settings: AugmentSettings
    preprocessing: Preprocessing
    num_classes: int
    stage: Stage
    labels: np.ndarray
    mirrored: np.ndarray
    seed: tuple[int, ...]

    def distort(self, pixels: Tensor) -> Tensor:
        """The part that works on uint8 crops, which it may overwrite."""
        settings, stage, rng = self.settings, self.stage, np.random.default_rng((*self.seed, 1))
        if settings.crop == "shift":
            pixels = resize(shifted(pixels, settings.shift, rng), stage.size)
        if self.mirrored.any():
            update_rows_(pixels, np.flatnonzero(self.mirrored), lambda part: part.flip(3))
        rand_augment_(pixels, stage.magnitude, settings, rng)
        return pixels

    def finish(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """From distorted crops to normalised images and their targets."""
        settings, stage, rng = self.settings, self.stage, np.random.default_rng((*self.seed, 2))
        images = self.preprocessing.normalise(pixels)
        light_(images, settings.lighting, self.preprocessing.std, rng)
        erase_(images, settings.erasing, rng)
        labels = torch.from_numpy(self.labels).to(images.device, non_blocking=True)
        return images, mix_(images, labels, self.num_classes, stage.mixup, stage.cutmix, rng)
