"""Questions about the settings classes: which keys they have, and what those mean."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from pydantic import BaseModel


class Key(NamedTuple):
    name: str  # dotted
    annotation: Any
    default: Any
    meaning: str

    @property
    def is_text(self) -> bool:
        return _without_none(self.annotation) is str

    @property
    def choices(self) -> tuple[Any, ...]:
        kind = _without_none(self.annotation)
        return get_args(kind) if get_origin(kind) is Literal else ()


@cache
def defaults_of(schema: type[BaseModel]) -> BaseModel:
    return schema()


def keys_of(defaults: BaseModel, prefix: str = "") -> Iterator[Key]:
    for name, field in type(defaults).model_fields.items():
        value = getattr(defaults, name)
        if isinstance(value, BaseModel):
            yield from keys_of(value, f"{prefix}{name}.")
        else:
            yield Key(prefix + name, field.annotation, value, " ".join((field.description or "").split()))


def flatten(tree: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Nested mappings as one mapping with dotted keys."""
    flat: dict[str, Any] = {}
    for key, value in tree.items():
        flat |= flatten(value, f"{prefix}{key}.") if isinstance(value, Mapping) else {prefix + key: value}
    return flat


def _without_none(annotation: Any) -> Any:
    """The plain type inside `Annotated[T, ...] | None`."""
    members = get_args(annotation)
    if get_origin(annotation) is Annotated or members[1:] == (type(None),):
        return _without_none(members[0])
    return annotation
