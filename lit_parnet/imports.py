"""Imports that wait until they are needed."""

import gc
import sys
from importlib import import_module
from typing import Any


def load(module: str) -> Any:
    """Import one of our heavy modules. Torch's million objects are kept from the collector, which saves a second."""
    name = f"lit_parnet.{module}"
    if name not in sys.modules:
        gc.disable()
        try:
            import_module(name)
            gc.freeze()
        finally:
            gc.enable()
    return sys.modules[name]
