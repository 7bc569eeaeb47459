"""What settings are made of."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

_SUFFIXES = {"K": 1e3, "M": 1e6, "G": 1e9, "B": 1e9}


def _not_a_switch(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("Input should be a number")
    return value


def _without_suffix(value: Any) -> Any:
    if isinstance(value, str) and (parts := re.fullmatch(r"(\d+\.?\d*) ?([KMGB])", value.upper())):
        return round(float(parts[1]) * _SUFFIXES[parts[2]])
    return value


def split_at_commas(value: Any) -> Any:
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else value


Integer = Annotated[int, BeforeValidator(_not_a_switch)]
Whole = Annotated[Integer, Field(ge=0)]
Count = Annotated[Integer, Field(ge=1)]
Cost = Annotated[Count, BeforeValidator(_without_suffix)]  # 55000000, 5.5e7 or 55M
Amount = Annotated[float, Field(ge=0), BeforeValidator(_not_a_switch)]
Positive = Annotated[Amount, Field(gt=0)]
Share = Annotated[Amount, Field(le=1)]
Rate = Annotated[Amount, Field(lt=1)]
Side = Annotated[Count, Field(le=8192)]
ImageSize = Side | tuple[Side, Side]
Text = Annotated[str, Field(min_length=1)]
Folder = Annotated[Text, AfterValidator(lambda path: str(Path(path).expanduser().resolve()))]


class Settings(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True, use_attribute_docstrings=True
    )


class Method(Settings):
    """A section that can be switched. Setting any of its keys switches it on, unless `enabled` says otherwise."""

    enabled: bool = True
    """Use this method."""


class Plugin(Settings):
    class_path: Text
    """Your class, as my_module.MyClass."""
    args: dict[str, Any] = {}
    """Its constructor's arguments."""
