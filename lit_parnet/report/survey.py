"""What `check-data` found, as text."""

from collections.abc import Mapping, Sequence
from typing import Any

_LISTED = 20


def describe_survey(report: Mapping[str, Any]) -> str:
    classes, splits = report["classes"], report["images"]
    table = [("Class", {split: split for split in splits}), *classes.items(), ("All images", splits)]
    width = max(len(name) for name, _ in table)
    lines = [f"{name:{width}}" + "".join(f"{counts[split]:>10}" for split in splits) for name, counts in table]
    for split in splits:
        lines += _section(f"Classes missing from {split}", [name for name in classes if not classes[name][split]])
    lines += _section("Files that are not taken as images", report["passed_over"])
    lines += _section("Images in more than one split", [" = ".join(own) for own in report["in_several_splits"]])
    lines += _section("Broken images", report["broken"], most=None)
    return "\n".join(lines)


def _section(title: str, entries: Sequence[str], most: int | None = _LISTED) -> list[str]:
    if not entries:
        return []
    rest = [f"  and {len(entries) - most:,} more, which --json lists"] if most and len(entries) > most else []
    return ["", f"{title}: {len(entries):,}", *(f"  {entry}" for entry in entries[:most]), *rest]
