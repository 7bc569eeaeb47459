"""The tasks, and the figures that each reports, in percent."""

from collections.abc import Mapping
from typing import Any, Literal

Task = Literal["classify", "detect", "reid"]

TASK_NAMES = {"classify": "classification", "detect": "detection", "reid": "re-identification"}
HEADLINES = {"classify": "top1", "detect": "ap", "reid": "map"}  # what tables and sweeps compare
LABELS = {
    **{"top1": "top-1", "top5": "top-5"},
    **{"ap": "AP", "ap50": "AP50", "ap75": "AP75"},
    **{"map": "mAP", "rank1": "rank-1", "rank5": "rank-5", "rank10": "rank-10"},
}


def headline(result: Mapping[str, Any]) -> str | None:
    return next((key for key in HEADLINES.values() if key in result), None)


def describe_headline(result: Mapping[str, Any]) -> str:
    key = str(headline(result))
    return f"{LABELS[key]} {result[key]:.2f}%"


def as_heading(key: str) -> str:
    return LABELS[key].capitalize() if LABELS[key].islower() else LABELS[key]
