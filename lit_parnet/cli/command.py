"""What a command is made of."""

import gc
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from pydantic import BaseModel

from lit_parnet.config.flags import split_flags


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


class Call(NamedTuple):
    operands: list[str]
    switches: set[str]
    configs: list[str]
    flags: list[dict[str, Any]]


class Command(NamedTuple):
    action: Callable[[Call], None]  # its docstring is the help
    operands: str
    schema: type[BaseModel]
    switches: Mapping[str, str] = {"--json": "Print only JSON on standard output."}

    def run(self, words: Sequence[str]) -> None:
        takes_configs = "--config" in self.operands
        flags, operands = split_flags([word for word in words if word not in self.switches], self.schema, ["config"])
        configs = [flag["config"] for flag in flags if takes_configs and "config" in flag]
        flags = [flag for flag in flags if not (takes_configs and "config" in flag)]
        self.action(Call(operands, set(words) & set(self.switches), configs, flags))
