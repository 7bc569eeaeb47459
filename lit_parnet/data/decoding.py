"""From a file's bytes to upright 8-bit RGB."""

import io
from contextlib import suppress

import numpy as np
from PIL import ExifTags, Image

Item = bytes | np.ndarray  # an encoded file, or uint8 pixels as (height, width, 3)

# By content, whatever the extension says. Pillow's other readers include one that starts Ghostscript.
_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "TIFF", "GIF", "PPM", "AVIF", "JPEG2000")
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = {_TURNS[orientation] for orientation in (5, 6, 7, 8)}
_MOST_ASPECT = 1000  # evaluation enlarges the shorter side, and the longer with it


class Picture:
    """An image whose size is known and whose pixels are not yet decoded."""

    def __init__(self, item: Item) -> None:
        self._image = _open(item) if isinstance(item, bytes) else Image.fromarray(item)
        self._turn = None
        if self._image.format == "TIFF":
            self._image.load()  # which turns a TIFF upright by itself
        elif "exif" in self._image.info:
            with suppress(Exception):  # ImageNet has sound pictures with unreadable metadata
                self._turn = _TURNS.get(self._image.getexif().get(ExifTags.Base.Orientation, 1))
        width, height = self._image.size
        self.size = (width, height) if self._turn in _SIDEWAYS else (height, width)

    def decode(self, may_shrink: int = 1) -> Image.Image:
        """A JPEG is decoded at 1/2, 1/4 or 1/8 scale, which is quicker, as far as `may_shrink` allows."""
        image = self._image
        if may_shrink > 1:
            image.draft(None, (max(1, image.width // may_shrink), max(1, image.height // may_shrink)))
        if image.mode == "F" or (image.mode, image.format) == ("I", "TIFF"):
            raise ValueError("its pixels are 32-bit numbers of unknown range. Save it with 8 or 16 bits")
        if image.mode.startswith("I"):  # 16 bits, which convert() would clip to white
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        if image.has_transparency_data:  # dropping the alpha would turn a drawing on nothing all black
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
        image.load()
        image = image if image.mode == "RGB" else image.convert("RGB")
        return image if self._turn is None else image.transpose(self._turn)


def _open(content: bytes) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(content), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise ValueError(f"it has more than {2 * (Image.MAX_IMAGE_PIXELS or 0):,} pixels, which is the limit") from None
    if max(image.size) > _MOST_ASPECT * min(image.size):
        raise ValueError(f"one side is more than {_MOST_ASPECT:,} times the other, which is the limit")
    return image
