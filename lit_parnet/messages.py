"""Telling the user what goes on."""

import json
import sys
from typing import Any

from tqdm import tqdm


def say(message: str) -> None:
    """Standard output is kept for the result."""
    tqdm.write(message, file=sys.stderr)


def duration(seconds: float) -> str:
    minutes = round(seconds / 60)
    if seconds < 120:
        return f"{seconds:.0f} s"
    return f"{minutes} min" if minutes < 120 else f"{minutes // 60} h {minutes % 60} min"


def describe_value(value: Any) -> str:
    """A setting as a config would spell it."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False).removesuffix(".0")
