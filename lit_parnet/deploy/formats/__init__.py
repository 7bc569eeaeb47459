"""Exported files. A format is a module of this package that does what `Format` says."""

from importlib import import_module
from pathlib import Path
from typing import Any, Protocol

import torch
from torch import nn

from lit_parnet.deploy.formats.manifest import Manifest
from lit_parnet.deploy.runner import Runner
from lit_parnet.errors import UserError
from lit_parnet.files import EXPORT_SUFFIXES


class Format(Protocol):
    EXTRA: str  # of lit-parnet, which installs the packages
    PACKAGES: tuple[str, ...]  # that writing needs

    def write(self, network: nn.Module, manifest: Manifest, path: Path, device: torch.device, batch_size: int) -> None:
        """`network` is lowered. Any batch size will run; `batch_size` is the one to be quickest at."""

    def read_manifest(self, path: Path) -> Manifest: ...

    def open_runner(self, path: Path, device: str | None, trust: str | None = None) -> Runner: ...


class Quantisable(Format, Protocol):
    NEEDS_INT8_OUTPUTS: bool  # the runtime keeps a convolution in float unless its output is quantised too

    def save_graph(self, graph: Any, manifest: Manifest, path: Path) -> None:
        """Write an ONNX graph in this format."""


def format_named(name: str) -> Any:
    return import_module(f"{__name__}.{name}")


def format_name(path: Path) -> str | None:
    return next((name for name, suffix in EXPORT_SUFFIXES.items() if suffix == path.suffix.lower()), None)


def format_of(path: Path) -> Format | None:
    name = format_name(path)
    if name is None or path.expanduser().is_dir():
        return None
    if not path.expanduser().exists():
        raise UserError(f"there is no exported file at {path}.")
    return format_named(name)
