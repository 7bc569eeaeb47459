"""The runtimes' packages: optional, and kept from sending telemetry."""

import os
import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from lit_parnet.errors import UserError


def are_installed(packages: Iterable[str]) -> bool:
    return all(find_spec(package) for package in packages)


def check_installed(packages: Iterable[str], extra: str) -> None:
    for package in packages:
        if not find_spec(package):
            raise UserError(f'{package} is not installed. In the lit-parnet checkout, run: pip install ".[{extra}]"')


def require(package: str, extra: str) -> Any:
    check_installed([package], extra)
    # Each of these reports its own import, so both switches come first. Without the module, OpenVINO uses a stub.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    return import_module(package)
