"""What an exported file carries beside its graph."""

import json
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from lit_parnet.errors import UserError
from lit_parnet.files import FORMAT_VERSION, check_version
from lit_parnet.hardware import int8_can_saturate
from lit_parnet.models.card import ModelCard
from lit_parnet.models.complexity import Complexity
from lit_parnet.preprocessing import Size

MANIFEST_KEY = "lit_parnet"


class Manifest(BaseModel):
    format_version: int = FORMAT_VERSION
    card: ModelCard
    sizes: Complexity
    precision: Literal["float32", "int8"] = "float32"
    full_range: bool = False  # int8 weights that use all 8 bits
    machine: dict[str, str] = {}  # that a compiled file needs

    @property
    def image_size(self) -> Size:
        assert self.card.preprocessing is not None
        return self.card.preprocessing.size


def check_int8_range(manifest: Manifest, path: Path) -> None:
    if manifest.full_range and int8_can_saturate():
        raise UserError(
            f"{path} has 8-bit weights, whose sums saturate on this CPU without VNNI. Export it again here."
        )


def parse_manifest(text: str | bytes | None, path: Path) -> Manifest:
    if not text:
        raise UserError(f"{path} was not written by `lit-parnet export`, so its classes and preprocessing are unknown.")
    try:
        fields = json.loads(text)
        version = fields["format_version"]
        manifest = Manifest.model_validate(fields) if version == FORMAT_VERSION else None
    except (ValueError, KeyError, TypeError) as error:
        raise UserError(f"{path} is damaged: its description cannot be read.") from error
    check_version(version, path)
    if manifest is None or manifest.card.preprocessing is None:
        raise UserError(f"{path} is damaged: its description has no preprocessing.")
    return manifest
