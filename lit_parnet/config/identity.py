"""When two configs describe the same run."""

import json
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from typing import Any

from lit_parnet.config.flags import parse_value
from lit_parnet.config.schema import flatten
from lit_parnet.config.settings import Config


def essence(config: Config) -> dict[str, Any]:
    """The dotted keys that can change the result."""
    return flatten(config.model_dump(mode="json", exclude=Config.INCIDENTAL))


def differences(there: Config, here: Config) -> str:
    """Empty if the two are the same run."""
    stored, asked = essence(there), essence(here)
    changed = [key for key in stored | asked if stored.get(key) != asked.get(key)]
    return "; ".join(f"{key} is {stored.get(key)} there and {asked.get(key)} here" for key in changed)


def config_hash(config: Config) -> str:
    # Only departures from the defaults count, so that a release with a new key still finds its old runs.
    defaults = _default_essence()
    chosen = {key: value for key, value in essence(config).items() if key not in defaults or value != defaults[key]}
    return sha256(json.dumps(chosen, sort_keys=True).encode()).hexdigest()[:8]


def shown_keys(config: Config) -> dict[str, Any]:
    """The essence as tables show it."""
    return essence(config) | {"model.width": config.model.width or 1.0}


def is_named(label: str | None, keys: Mapping[str, Any], name: str) -> bool:
    """Whether `name` is that label, or a KEY=VALUE that holds among the keys."""
    key, equals, text = (part.strip() for part in name.partition("="))
    return label == name or (
        bool(equals) and key in keys and (keys[key] == text or keys[key] == parse_value(text, key))
    )


@cache
def _default_essence() -> dict[str, Any]:
    return essence(Config())
