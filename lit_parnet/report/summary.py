"""Results as a few lines of text."""

import json
import sys
from collections.abc import Mapping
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


def describe_scores(result: Mapping[str, Any]) -> str:
    """What `train` and `eval` both report."""
    top5 = f", top-5 {result['top5']:.2f}%" if "top5" in result else ""
    crops = f", {result['crops']} crops" if result.get("crops", 1) > 1 else ""
    height, width = result["image_size"]
    return (
        f"Accuracy  top-1 {result['top1']:.2f}%{top5}\n"
        f"Data      {result['dataset']}, {result['split']} split, {result['images_evaluated']:,} images "
        f"at {height}x{width}{crops}\n"
        f"Network   {result['model']}{', fused' if result['fused'] else ''}: {result['params']:,} parameters, "
        f"{result['macs']:,} multiply-adds, depth {result['depth']}"
    )
