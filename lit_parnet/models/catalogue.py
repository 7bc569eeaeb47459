"""The sizes of all named models."""

from collections.abc import Iterator
from typing import Any

from lit_parnet.models.complexity import measure, without_values
from lit_parnet.models.registry import MODELS, create_model


def catalogue(containing: str = "") -> Iterator[dict[str, Any]]:
    """Each as trained (unfused), at its own image size: with 10 classes at 32 px, and otherwise with 1000."""
    for name, entry in MODELS.items():
        if containing in name:
            classes = 10 if entry.image_size == 32 else 1000
            with without_values():
                sizes = measure(create_model(name, classes), entry.image_size)
            yield {"model": name, "image_size": entry.image_size, "classes": classes, **sizes._asdict()}
