"""Questions about the settings classes: which keys they have, and what those mean."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, get_args, get_origin

from pydantic import BaseModel


class Key(NamedTuple):
    name: str  # dotted
    annotation: Any
    default: Any
    meaning: str

    @property
    def is_text(self) -> bool:
        return _base_types(self.annotation) - {type(None)} == {str}


def keys_of(defaults: BaseModel, prefix: str = "") -> Iterator[Key]:
    for name, field in type(defaults).model_fields.items():
        value = getattr(defaults, name)
        if isinstance(value, BaseModel):
            yield from keys_of(value, f"{prefix}{name}.")
        else:
            yield Key(prefix + name, field.annotation, value, field.description or "")


def flatten(tree: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Nested mappings as one mapping with dotted keys."""
    flat = {}
    for key, value in tree.items():
        flat |= flatten(value, f"{prefix}{key}.") if isinstance(value, Mapping) else {prefix + key: value}
    return flat


def _base_types(annotation: Any) -> set[Any]:
    if hasattr(annotation, "__metadata__"):
        return _base_types(annotation.__origin__)
    if type(None) in get_args(annotation):
        return set().union(*map(_base_types, get_args(annotation)))
    return {get_origin(annotation) or annotation}
