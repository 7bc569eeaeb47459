"""From layers of files and flags to checked settings."""

import reprlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from lit_parnet.config.limits import MOST_LEVELS, too_deep
from lit_parnet.config.schema import defaults_of, keys_of
from lit_parnet.errors import UserError, unknown

Schema = TypeVar("Schema", bound=BaseModel)
Layer = Mapping[str, Any]


def resolve(schema: type[Schema], layers: Iterable[Layer]) -> Schema:
    defaults = defaults_of(schema)
    sections = {name: value for name, value in defaults if isinstance(value, BaseModel)}
    tree: dict[str, Any] = {}
    for layer in layers:
        for key, value in layer.items():
            if key in sections and value is None:
                continue  # a heading whose keys are all commented out
            if hasattr(sections.get(key), "enabled") and not isinstance(value, Mapping):
                value = {"enabled": value}
            _merge(tree, str(key), value)
    try:
        return schema.model_validate(tree)
    except ValidationError as error:
        raise UserError(explain(error, [key.name for key in keys_of(defaults)] + list(sections))) from None


def explain(error: ValidationError, valid_keys: Sequence[str], prefix: str = "") -> str:
    """One line for each key at fault."""
    lines: dict[str, str] = {}
    for fault in error.errors():
        key = prefix + ".".join(map(str, fault["loc"]))
        if fault["type"] == "extra_forbidden":
            # `lr` is nearest to `optim.lr`, however far apart the spellings are.
            namesakes = [name for name in valid_keys if name.endswith(f".{fault['loc'][-1]}")]
            lines[key] = str(unknown("key", key, namesakes or valid_keys))
            continue
        # Each member of a union complains under a longer name. The first speaks for all.
        owner = max((name for name in valid_keys if f"{key}.".startswith(f"{name}.")), key=len, default=key)
        message = fault["msg"].removeprefix("Value error, ")
        if fault["type"] == "missing":
            lines.setdefault(owner, f"{key} is missing.")
        elif fault["type"] == "model_type":
            lines.setdefault(owner, f"{key} should hold keys and values (got {reprlib.repr(fault['input'])}).")
        else:
            lines.setdefault(owner, f"{owner}: {message} (got {reprlib.repr(fault['input'])}).")
    return "\n".join(lines.values())


def _merge(tree: dict[str, Any], dotted_key: str, value: Any, above: tuple[str, ...] = ()) -> None:
    key, _, rest = dotted_key.partition(".")
    if len(above) > MOST_LEVELS:
        raise too_deep(f"the key {above[0]}")
    value = {rest: value} if rest else value
    if not isinstance(value, Mapping):
        tree[key] = value
        return
    if not isinstance(tree.get(key), dict):
        tree[key] = {}
    for inner_key, inner_value in value.items():
        _merge(tree[key], str(inner_key), inner_value, (*above, key))
