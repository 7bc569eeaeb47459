"""A user's own classes, named by path: `my_package.my_module.MyClass`."""

import inspect
import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from lit_parnet.errors import UserError, first_line, unknown

T = TypeVar("T")


def is_class_path(name: str) -> bool:
    return "." in name and all(part.isidentifier() for part in name.split("."))


def import_class(path: str, base: type[T]) -> type[T]:
    if not is_class_path(path):
        raise UserError(f"'{path}' is not a class path such as my_module.MyClass.")
    # `python train.py` sees the modules beside it; the installed command should too.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    module, _, name = path.rpartition(".")
    try:
        found = getattr(import_module(module), name)
    except (ImportError, AttributeError) as error:
        raise UserError(f"cannot import {path}: {first_line(error)}") from error
    if not (isinstance(found, type) and issubclass(found, base)):
        raise UserError(f"{path} is not a subclass of {base.__name__}.")
    return found


def accepted_arguments(build: Callable[..., object]) -> dict[str, Any]:
    """The names that `build` takes, with their defaults."""
    return {name: parameter.default for name, parameter in inspect.signature(build).parameters.items()}


def construct(build: Callable[..., T], name: str, arguments: Mapping[str, Any]) -> T:
    """Call `build`. Arguments that it does not take or accept get a message instead of a traceback."""
    parameters = inspect.signature(build).parameters
    if not any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values()):
        for key in arguments.keys() - parameters.keys():
            raise unknown(f"argument of {name}", key, parameters)
    try:
        return build(**arguments)
    except UserError:
        raise
    except (TypeError, ValueError) as error:
        raise UserError(f"cannot build {name} with {dict(arguments)}: {first_line(error)}") from error
