"""How a picture becomes a network's input at evaluation. Stored with every model."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

import torch
from PIL import Image
from torch import Tensor

Size = tuple[int, int]  # height, width


def as_size(size: int | Size) -> Size:
    return (size, size) if isinstance(size, int) else (size[0], size[1])


def describe_size(size: Size) -> str:
    return f"{size[0]} px" if size[0] == size[1] else f"{size[0]}x{size[1]} px"


@dataclass(frozen=True)
class Preprocessing:
    """Resize to cover `size / crop_fraction`, crop the centre, normalise. The defaults are ImageNet's."""

    size: Size = (224, 224)
    crop_fraction: float = 0.875
    mean: tuple[float, float, float] = (0.485, 0.456, 0.406)
    std: tuple[float, float, float] = (0.229, 0.224, 0.225)
    interpolation: Literal["bilinear", "bicubic"] = "bilinear"
    squash: bool = False  # resize to exactly that size, whatever the aspect

    def updated(self, size: int | Size | None, **changes: Any) -> Self:
        """With those fields changed that are not None."""
        given = {name: value for name, value in changes.items() if value is not None}
        return replace(self, size=as_size(size or self.size), **given)

    def centre_crop(self, image: Image.Image) -> Image.Image:
        return self._crop(self._resize(image), 0.5, 0.5)

    def ten_crops(self, image: Image.Image) -> list[Image.Image]:
        """The corners and the centre, of the image and of its mirror image."""
        resized = self._resize(image)
        views = resized, resized.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        places = (0, 0), (0, 1), (1, 0), (1, 1), (0.5, 0.5)
        return [self._crop(view, *place) for view in views for place in places]

    def normalise(self, images: Tensor) -> Tensor:
        """uint8 NCHW to float32, channels last."""
        mean, std = torch.tensor((self.mean, self.std)).to(images.device, non_blocking=True)
        # Rows of width * 3 values vectorise; a last axis of 3 does not.
        width = images.shape[-1]
        rows = images.permute(0, 2, 3, 1).flatten(2).float()
        torch.addcmul((-mean / std).repeat(width), rows, (1 / (255 * std)).repeat(width), out=rows)
        return rows.unflatten(2, (width, 3)).permute(0, 3, 1, 2)

    def _resize(self, image: Image.Image) -> Image.Image:
        height, width = (int(side / self.crop_fraction) for side in self.size)
        if not self.squash:
            height, width = (
                max(height, width * image.height // image.width),
                max(width, height * image.width // image.height),
            )
        return image.resize((width, height), Image.Resampling[self.interpolation.upper()])

    def _crop(self, image: Image.Image, down: float, across: float) -> Image.Image:
        height, width = self.size
        top, left = round(down * (image.height - height)), round(across * (image.width - width))
        return image.crop((left, top, left + width, top + height))
