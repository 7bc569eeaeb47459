"""Settings on the command line: `--key value` and `--key=value`."""

import ast
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from lit_parnet.config.files import parse_yaml
from lit_parnet.config.schema import keys_of
from lit_parnet.errors import UserError


def split_flags(
    words: Sequence[str], schema: type[BaseModel], also_text: Sequence[str] = ()
) -> tuple[list[dict[str, Any]], list[str]]:
    """One `{dotted key: value}` for each flag, in order, and the words that belong to no flag."""
    text_keys = {key.name for key in keys_of(schema()) if key.is_text} | set(also_text)
    flags, others, remaining = [], [], iter(words)
    for word in remaining:
        if not word.startswith("--"):
            others.append(word)
            continue
        key, equals, text = word[2:].partition("=")
        if not equals:
            text = next(remaining, "--")
            if text.startswith("--"):
                raise UserError(f"--{key} needs a value.")
        flags.append({key: text if key in text_keys and text not in ("None", "null") else _parse(text, key)})
    return flags, others


def _parse(text: str, key: str) -> Any:
    """W&B agents spell values as Python does, and people as YAML does."""
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError):
        return parse_yaml(text, f"--{key}") if text.strip() else text
