"""Runs that differ only in their seed, and the keys that tell such groups apart."""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from lit_parnet.messages import describe_value
from lit_parnet.report.runs import Run, Study

LABEL, DATA = "Variant", "Data"


@dataclass
class Group:
    runs: list[Run]
    name: dict[str, Any] = field(default_factory=dict)  # what sets it apart: a label, keys, the data

    @property
    def first(self) -> Run:
        return self.runs[0]

    @property
    def title(self) -> str:
        shown = (
            describe_value(value)
            if key in (LABEL, DATA, "model.name", "space.name")
            else f"{key} {describe_value(value)}"
            for key, value in self.name.items()
        )
        return ", ".join(shown) or "all runs"

    def apart_from(self, keys: Collection[str]) -> str:
        """Equal for groups that differ in those keys alone."""
        return _signature(self.first, keys)

    def by_seed(self, figure: str) -> dict[int, float]:
        return {run.seed: getattr(run.result, figure) for run in self.runs}

    def mean(self, figure: str) -> float:
        return fmean(getattr(run.result, figure) for run in self.runs)


def group_runs(study: Study, members: Collection[str] = ()) -> tuple[list[Group], list[str]]:
    """The groups, and notes on what they leave out. Runs that differ in the keys `members` share a group too."""
    found: dict[Any, dict[Any, Run]] = defaultdict(dict)
    notes = []
    for run in study.runs:
        place = run.seed, *(run.keys[key] for key in members)
        kept = found[_signature(run, members), run.data].setdefault(place, run)
        if kept.folder != run.folder:
            notes.append(f"{run.folder} repeats the config and seed of {kept.folder}, and is not counted.")
        elif kept.study.label != run.study.label:
            notes.append(f"{run.study.label} is the same config as {kept.study.label} here, and has no row of its own.")
    groups = [Group(list(runs.values())) for runs in found.values()]
    _name(groups, members)
    if not study.is_planned:
        groups.sort(key=lambda group: [_sortable(value) for value in group.name.values()])
    if len(precisions := {run.result.precision for run in study.runs} - {None}) > 1:
        notes.append(f"The runs were trained in different precisions: {', '.join(sorted(map(str, precisions)))}.")
    if len({(run.result.compile, run.result.cuda_graphs) for run in study.runs}) > 1:
        notes.append("Only some runs were compiled or replayed as CUDA graphs, so their times differ for that too.")
    if hardware := {run.result.hardware for run in study.runs} - {None}:
        notes.append(f"Hardware: {'; '.join(sorted(map(str, hardware)))}.")
    return groups, list(dict.fromkeys(notes))


def _signature(run: Run, left_out: Collection[str]) -> str:
    given = {key: value for key, value in run.keys.items() if key not in left_out and value is not None}
    return json.dumps(given, sort_keys=True)


def _name(groups: Sequence[Group], members: Collection[str]) -> None:
    """A label stands for the keys that the variants change. Any other key that differs gets a column."""
    firsts, by_label = [group.first for group in groups], defaultdict(list)
    for run in firsts:
        by_label[run.study.label].append(run)
    told_by_labels = {key for run in firsts if run.study.label for key in run.study.varied}
    told_by_labels -= {key for runs in by_label.values() for key in _varied(runs)}
    varied = [key for key in _varied(firsts) if key not in members and key not in told_by_labels]
    data = _data_names(firsts)
    for group in groups:
        run = group.first
        group.name = {LABEL: run.study.label or ""} if any(by_label) else {}
        group.name |= {key: run.keys.get(key) for key in varied}
        group.name |= {DATA: data[run.data]} if len(data) > 1 else {}


def _varied(runs: Sequence[Run]) -> list[str]:
    keys = dict.fromkeys(key for run in runs for key in run.keys)
    return [key for key in keys if any(run.keys.get(key) != runs[0].keys.get(key) for run in runs)]


def _data_names(runs: Sequence[Run]) -> dict[tuple[Any, ...], str]:
    """Each set's name, with as much more as it takes to tell them apart."""
    kinds = list(dict.fromkeys(run.data for run in runs))
    spellings = (
        "{0}",
        "{0}, {2:,} {1} images",
        "{0} ({3}), {2:,} {1} images",
        "{0} ({3}), {2:,} {1} images, split {4}",
    )
    for spelling in spellings:
        names = {kind: spelling.format(*kind) for kind in kinds}
        if len(set(names.values())) == len(kinds):
            break
    return names


def _sortable(value: Any) -> tuple[Any, ...]:
    if isinstance(value, list):
        return 3, [_sortable(item) for item in value]
    return (0,) if value is None else (1, value) if isinstance(value, int | float) else (2, str(value))
