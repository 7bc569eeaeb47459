"""What software a result came from."""

import json
import platform
import subprocess
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

_LIBRARIES = "lit-parnet", "torch", "torchvision", "pytorch-lightning", "torchmetrics", "numpy", "pillow", "timm"
_CHECKOUT = Path(__file__).parents[2]


@cache
def provenance() -> dict[str, Any]:
    versions = {"python": platform.python_version()}
    for name in _LIBRARIES:
        with suppress(metadata.PackageNotFoundError):
            versions[name] = metadata.version(name)
    return {"commit": _commit(), "versions": versions}


def _commit() -> str | None:
    """Of the checkout, or of the git URL that pip installed."""
    with suppress(OSError, subprocess.CalledProcessError, metadata.PackageNotFoundError):
        if (_CHECKOUT / ".git").exists():
            command = ["git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
            return subprocess.run(command, cwd=_CHECKOUT, capture_output=True, text=True, check=True).stdout.strip()
        origin = json.loads(metadata.distribution("lit-parnet").read_text("direct_url.json") or "{}")
        return origin.get("vcs_info", {}).get("commit_id")
    return None
