"""Settings on the command line: `--key value` and `--key=value`."""

import ast
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from lit_parnet.config.files import parse_yaml
from lit_parnet.config.schema import keys_of
from lit_parnet.config.settings import Config
from lit_parnet.errors import UserError


def split_flags(
    words: Sequence[str], schema: type[BaseModel], also_text: Sequence[str] = ()
) -> tuple[list[dict[str, Any]], list[str]]:
    """One `{dotted key: value}` for each flag, in order, and the words that belong to no flag."""
    known = {key.name: key for key in keys_of(schema())}
    text_keys = {name for name, key in known.items() if key.is_text} | set(also_text)
    flags, others, remaining = [], [], iter(words)
    for word in remaining:
        if not word.startswith("--"):
            others.append(word)
            continue
        key, equals, text = word[2:].partition("=")
        key = key.replace("-", "_") if key.replace("-", "_") in known else key  # as in --batch-size
        if not equals:
            text = next(remaining, "--")
            if text.startswith("--"):
                raise UserError(f"--{key} needs a value.")
        flags.append({key: text if key in text_keys and text not in ("None", "null") else parse_value(text, key)})
    return flags, others


def take(key: str, flags: list[dict[str, Any]]) -> list[Any]:
    """Remove that key's flags from the list, and return their values."""
    values = [flag[key] for flag in flags if key in flag]
    flags[:] = [flag for flag in flags if key not in flag]
    return values


def train_arguments(words: Sequence[str]) -> tuple[list[str], list[dict[str, Any]]]:
    """The config files and the other flags among `train`'s words."""
    flags, others = split_flags(words, Config, ["config"])
    if others:
        raise UserError(f"'{others[0]}' belongs to no flag. A config file follows --config.")
    return [str(name) for name in take("config", flags)], flags


def parse_value(text: str, key: str) -> Any:
    """W&B agents spell values as Python does, and people as YAML does."""
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return parse_yaml(text, f"--{key}") if text.strip() else text
